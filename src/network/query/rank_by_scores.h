// Which genes does a study's whole table of scores point to? Ridge regression on the genes' profiles, after
// PoPS (Weeks et al. 2023).
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/gene_statistics.h"
#include "core/matrix.h"
#include "network/query/result.h"

namespace genelace {

struct ScoredCandidate {
  GeneId gene = 0;
  double predicted = 0;   ///< From other genes alone, and with places, from other chromosomes.
  double own = kMissing;  ///< As adjusted for size, and centred.
  double combined = 0;
  std::optional<size_t> locus;  ///< From 1.
  bool is_best_of_locus = false;
};

struct ScoreAnswer {
  std::vector<ScoredCandidate> candidates;  ///< Every gene, best predicted first.
  size_t scored_genes = 0;
  bool by_chromosome = false;
  double correlation = 0;  ///< Of the predicted and the own scores.
  double p_value = 1;

  /// The first `count` candidates that are not among the `excluded`, which ascend.
  std::vector<ScoredCandidate> best(size_t count, const GeneList& excluded) const;
};

ScoreAnswer rank_by_scores(const Result& result, const GeneStatistics& study,
                           std::span<const std::string> without = {});

std::string describe_prediction(const ScoreAnswer& answer);

}  // namespace genelace
