// Who votes on what a gene does: its annotated neighbours, in several senses of the word.
#pragma once

#include <span>
#include <vector>

#include "math/diffusion.h"

namespace genelace {

/// For each gene, the annotated genes that vote on its terms, with their weights. Never itself.
using Voters = std::vector<std::vector<Neighbour>>;

/// Each gene's `count` most similar annotated genes. A hub's vote weighs less, since it is near to
/// everything.
Voters choose_voters(std::span<const ScoredPair> similarities, const std::vector<bool>& annotated,
                     size_t count);

inline constexpr DiffusionOptions kChannelDiffusion{.steps = 3, .added_degree = 0.2F, .frontier = 32};

/// The views that draw on all the evidence. They come first, and one for each channel follows.
inline constexpr size_t kBroadViews = 3;

/// Neighbours by `links`, by `diffusion`, by the sum of the channels' diffusions, and by each of those. The
/// sum finds what the first two miss, since a gene's best neighbours in a weak channel count too. `channels`
/// are weighted for diffusion. A broad view has `count` voters for each gene, and a channel half as many.
std::vector<Voters> gather_views(std::span<const ScoredPair> links, const Diffusion& diffusion,
                                 std::span<const ScoredPairs> channels, const std::vector<bool>& annotated,
                                 size_t count);

}  // namespace genelace
