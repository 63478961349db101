// Files that say which genes there are, and what else they are called.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/genes/name_resolver.h"
#include "formats/text/table.h"

namespace genelace {

struct NameOptions {
  /// Files that give further names: gene_info, or any table with two names of one gene in its first two
  /// columns.
  std::vector<Path> aliases;
  std::vector<std::string> taxa;  ///< For gene_info; by default the commonest.
  bool noncoding = false;         ///< Whether genes that code for no protein are kept.
  /// All the taxon ids of the organism that has this one.
  std::function<std::vector<std::string>(const std::string&)> strains_of;
};

/// "SGD_features" or "NCBI gene_info", or else empty.
std::string names_format(const Table& table);

/// SGD_features.tab, whose universe is the reading frames that are not dubious; NCBI's gene_info or a GFF3
/// file, whose universe is the protein-coding genes; or a table of name, symbol and aliases separated by '|'.
GeneIndex read_gene_names(const Path& path, const NameOptions& options = {}, FileAccount* account = nullptr);
void write_gene_names(const Path& path, const GeneIndex& genes);

}  // namespace genelace
