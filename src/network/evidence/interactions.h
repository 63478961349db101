// Hypergeometric scores for observed interactions: the rarer two genes' other partners, the more a pair says.
#pragma once

#include <span>

#include "core/pairs.h"

namespace genelace {

/// From each pair's number of observations k: -ln P(X >= k), given each gene's observations and their total.
ScoredPairs score_interactions(ScoredPairs counts, size_t gene_count);

/// The same for the purifications that hold both proteins, as bait or prey.
ScoredPairs score_purifications(std::span<const GeneList> purifications, size_t gene_count);

/// The same for the partners that two genes have in common. Genes that are synthetic lethal with the same
/// partners tend to be in one pathway, more so than the partners themselves.
ScoredPairs score_shared_partners(std::span<const ScoredPair> interactions, size_t gene_count);

}  // namespace genelace
