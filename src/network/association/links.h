// Choosing and weighting the links along which evidence spreads.
#pragma once

#include <span>

#include "core/pairs.h"

namespace genelace {

/// Each gene's `count` best links, with ties settled by a hash of the genes and not by their names.
ScoredPairs strongest_links(std::span<const ScoredPair> scores, size_t gene_count, size_t count);

/// With each score raised to a power.
ScoredPairs powered(ScoredPairs links, float exponent);

/// Each gene's best links, weighted so that a few strong ones outweigh many weak ones. Fit for diffusion.
ScoredPairs sharpened_links(std::span<const ScoredPair> scores, size_t gene_count);

}  // namespace genelace
