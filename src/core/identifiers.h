// How databases and people write the identifiers of genes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace genelace {

/// "YAL001C" from STRING's "4932.YAL001C".
std::string_view without_taxon(std::string_view name);
/// An Ensembl or RefSeq id without its version, or a UniProt accession without its isoform. Any other name is
/// returned whole.
std::string_view bare_accession(std::string_view name);
/// Whether it has the form of an Ensembl, RefSeq or UniProt accession.
bool is_accession(std::string_view name);
/// "ENSMUS" for any Ensembl id of mouse; empty if the name is no Ensembl id.
std::string_view ensembl_species(std::string_view name);
/// "P04637" from "uniprotkb:P04637" or "sp|P04637|P53_HUMAN". A number keeps its prefix unless that is Entrez
/// Gene's, since "MGI:7" is not gene 7.
std::string_view without_database(std::string_view name);
/// The names in a cell such as "H2AC4;H2AC8", "dnaK__b0014" or "TP53 (7157)". None if it is a single name.
std::vector<std::string_view> names_in_cell(std::string_view cell);

/// 7 from "PMID:7", "pubmed:7" or "7".
std::optional<uint32_t> pubmed_number(std::string_view id);

}  // namespace genelace
