// The network when there is no reference to learn from.
#pragma once

#include <span>

#include "core/pairs.h"

namespace genelace {

/// Scores linked and nearby pairs by diffusion over the summed evidence. The scores only rank.
ScoredPairs diffused_scores(std::span<const ScoredPair> sums, size_t gene_count);

}  // namespace genelace
