// Tables with a statistic for each gene: differential expression, screens and gene-level tests of
// association.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>
#include "core/gene_statistics.h"
#include "formats/genes/name_resolver.h"
#include "formats/text/table_source.h"

namespace genelace {

struct GeneScores : GeneStatistics {
  std::string description;  ///< Of the columns that they come from.

  GeneList significant;  ///< Those with an adjusted P-value under 0.05.
  /// Whether the table has genes that did not respond too, as opposed to being a list of hits.
  bool is_whole = false;
  /// Then a low score is merely unremarkable, and nothing goes up or down.
  bool is_one_sided = false;

  double strength(double score) const { return is_one_sided ? score : std::abs(score); }
};

/// P-values become z-scores, signed by any fold change.
/// None if no `column` is named and the table has no statistic. The names must have an index.
std::optional<GeneScores> read_gene_scores(const TableSource& source, const std::string& column,
                                           NameResolver& names);

}  // namespace genelace
