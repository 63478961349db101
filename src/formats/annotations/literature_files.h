// Abstracts, and tables of the genes that papers are about.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "formats/genes/name_resolver.h"

namespace genelace {

enum class LiteratureFormat : uint8_t { kPubmedXml, kMedlineText, kGeneTable };

LiteratureFormat literature_format(const Path& path);

/// Takes a paper's PubMed id, and its title and abstract. Empty text means that the record was withdrawn.
using AbstractVisitor = std::function<void(std::string_view, std::string_view)>;

/// Both stream, holding one record at a time.
void read_pubmed_xml(const Path& path, const AbstractVisitor& visit);
void read_medline_text(const Path& path, const AbstractVisitor& visit);

/// NCBI's gene2pubmed, SGD's gene_literature.tab, or any table of gene and paper.
void read_gene_papers(const Path& path, NameResolver& names,
                      const std::function<void(std::string_view, GeneId)>& visit);

}  // namespace genelace
