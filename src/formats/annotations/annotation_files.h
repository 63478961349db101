// Genes' annotations to the terms of an ontology.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/ontology.h"
#include "formats/genes/name_resolver.h"
#include "formats/text/table.h"

namespace genelace {

struct AnnotationFile {
  std::vector<Annotation> annotations;
  /// Genes whose electronic annotations rest on the same orthologous group or set of domains, or
  /// whose curated ones on the same homologue. A gene may be in several.
  std::vector<GeneList> families;
};

inline constexpr std::string_view kGaf = "GAF";

inline constexpr std::string_view kTableOfTerms = "table of GO terms";

/// Either of those, "GPAD", "eggNOG-mapper annotations" or "InterProScan table"; empty if it has no GO ids.
std::string annotation_format(const Table& table);

/// In a GAF file, genes are found by their ids where the names file has those, since a retired locus's symbol
/// may have passed to another gene; otherwise by symbol and synonyms. In the other formats a row's terms are
/// all the GO ids on it; they count as IEA unless a column gives the evidence, and only a gene's most
/// specific stay.
/// The `hidden` genes' rows are dropped before they can sway any decision about the others.
AnnotationFile read_annotations(const Path& path, const Ontology& ontology, NameResolver& names,
                                const std::vector<bool>& hidden = {});

}  // namespace genelace
