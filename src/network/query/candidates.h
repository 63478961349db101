// Ranking genes by their links to a set of seeds.
#pragma once

#include <span>
#include <vector>

#include "core/pairs.h"

namespace genelace {

struct Candidate {
  GeneId gene = 0;
  double score = 0;
  GeneList linked_seeds;  ///< Strongest link first.
};

/// The genes with a positive score that are neither seeds nor excluded, best first.
std::vector<Candidate> list_candidates(std::span<const double> scores, std::span<const ScoredPair> links,
                                       const std::vector<bool>& is_seed, const std::vector<bool>& excluded);

}  // namespace genelace
