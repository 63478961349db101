// Predicting terms from a finished network, when the build's own predictions are absent or will not do.
#pragma once

#include <cstdint>
#include <span>

#include "network/association/functions.h"
#include "network/query/weighted_links.h"

namespace genelace {

struct FunctionOptions {
  size_t terms_per_gene = 15;
  uint64_t seed = 1;
};

/// `channels` are weighted for diffusion. An error if there is too little to learn from.
FunctionPredictions refit_functions(const WeightedLinks& links, std::span<const ScoredPairs> channels,
                                    const Reference& terms, const GeneHistory& history,
                                    const GeneIndex& genes, const FunctionOptions& options);

}  // namespace genelace
