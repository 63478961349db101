// Expression profiles of deletion strains.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/regulation.h"
#include "formats/genes/name_resolver.h"
#include "system/files.h"

namespace genelace {

struct DeletionOptions {
  std::vector<std::string> columns;  ///< Of a long table: deleted gene, gene and ratio.
  Path p_values;                     ///< A matrix with the same columns as the ratios.
  /// The gene that a column or file stands for, where its name does not say. The label "" stands for any.
  std::vector<std::pair<std::string, std::string>> deleted;
  std::string scale = "auto";  ///< Or "log2", "log10", "ln" or "ratio".
  std::optional<bool>
      reversed;  ///< Whether the ratios are of the control over the deletion, if that is stated.
};

/// A long table of deleted gene, gene and ratio; one deletion's table from DESeq2, edgeR or limma;
/// Cuffdiff's; or a matrix with a deletion to a column, whose P-values are in another file or repeat its
/// columns, as in Cytoscape's. Responses are left unknown.
std::vector<DeletionProfile> read_deletions(const Path& path, const DeletionOptions& options,
                                            NameResolver& names);

}  // namespace genelace
