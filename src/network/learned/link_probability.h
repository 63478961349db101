// The probability of a link of the learned network. At the same score, a link of a poorly connected gene is
// right at another rate than one between well-connected genes, so each kind has a curve of its own.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/pairs.h"
#include "math/curves.h"
#include "network/reference/reference.h"

namespace genelace {

struct LinkProbability {
  std::vector<bool> poorly_connected;  ///< Below the median weighted degree.
  std::array<Polyline, 2> log_odds;    ///< By score: between two well-connected genes, and otherwise.

  size_t kind(const ScoredPair& link) const {
    return poorly_connected[link.a] || poorly_connected[link.b] ? 1 : 0;
  }
  float operator()(const ScoredPair& link) const;
};

/// `unseen` are scored by models that never saw their labels. A kind with few positives uses all of them.
LinkProbability fit_link_probability(const ScoredPairs& unseen, std::span<const ScoredPair> experiment_links,
                                     const Reference& reference);

}  // namespace genelace
