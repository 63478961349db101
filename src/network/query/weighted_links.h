// The two views of a result that predictions rest on.
#pragma once

#include "core/pairs.h"
#include "network/profiles/gene_profiles.h"
#include "network/weighted_sum/network.h"

namespace genelace {

/// Both are sorted by genes. The annotations of a link's own two genes are among its models' many examples,
/// but never among its features, so the links can be tested against those annotations.
struct WeightedLinks {
  ScoredPairs network;      ///< Weighted by probability.
  ScoredPairs experiments;  ///< Each gene's best links by evidence alone, weighted for diffusion.
};

/// A network that has no probabilities gets them as if one pair in a hundred were related.
ScoredPairs weighted_by_probability(Network network);

/// One for each of the two that has links.
std::vector<GeneProfiles> network_profiles(const WeightedLinks& links, size_t gene_count);

}  // namespace genelace
