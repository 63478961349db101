// The finished network, and the choice of which links it holds.
#pragma once

#include <span>
#include <vector>

#include "core/pairs.h"

namespace genelace {

struct NetworkLimits {
  size_t links_per_gene = 64;  ///< On average, at most.
  double min_score = 0.916;    ///< The paper's: a likelihood ratio of 2.5.
  size_t best_links = 3;       ///< Each gene keeps this many, however weak, at their true scores.
};

ScoredPairs select_links(ScoredPairs candidates, size_t gene_count, const NetworkLimits& limits);

struct Network {
  ScoredPairs links;
  std::vector<float> probabilities;  ///< One for each link, or none if there was nothing to measure them on.
};

}  // namespace genelace
