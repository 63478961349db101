// How tightly two proteins sit in one physical module.
#pragma once

#include <span>
#include <vector>

#include "network/learned/constants.h"
#include "network/weighted_sum/channels.h"

namespace genelace {

/// For each wanted pair, from 0 to 1: the cosine between the two genes' rows of likelihood ratios over the
/// physical channels, each gene counting as its own best partner. Empty if no channel is physical.
std::vector<float> module_cohesion(std::span<const Channel> channels, std::span<const ScoredPair> wanted,
                                   size_t gene_count, const LearnedConstants& constants = {});

}  // namespace genelace
