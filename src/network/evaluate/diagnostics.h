// Where a network's accuracy comes from, and whether its probabilities hold.
#pragma once

#include <span>
#include <vector>

#include "network/evaluate/ranking.h"

namespace genelace {

struct SetScore {
  size_t set = 0;  ///< An index into the standard's sets.
  /// Among the network's best links, as many as the standard has positives: those within this set,
  size_t true_positives = 0;
  double share = 0;  ///< and their share of all that are right.
  /// Of the set's own pairs, among all labelled pairs that touch it and are not positive by another set.
  double average_precision = 0;
  double chance = 0;
};

/// For the sets of two or more genes, most true positives first.
std::vector<SetScore> score_sets(std::span<const LabelledLink> ranking, const Reference& standard);

struct ProbabilityBand {
  double low = 0;  ///< The band is a tenth wide.
  size_t links = 0;
  double stated = 0;
  double observed = 0;
};

/// For a ranking whose scores are probabilities; empty bands are left out.
std::vector<ProbabilityBand> probability_bands(std::span<const LabelledLink> ranking);
/// The worst gap between stated and observed, over the bands of 200 links or more; NaN if there is none.
double calibration_gap(std::span<const ProbabilityBand> bands);

/// The paper's test: Spearman's correlation between centrality and the share of essential genes,
/// over bins of 100 genes in the order of their weighted degree.
double essentiality_correlation(std::span<const ScoredPair> links, const std::vector<bool>& essential);

}  // namespace genelace
