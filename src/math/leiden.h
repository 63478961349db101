// Communities by the Leiden algorithm (Traag, Waltman and van Eck 2019), which maximises modularity.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/random.h"
#include "math/graph.h"

namespace genelace {

/// Each gene's community, numbered from 0. A higher `resolution` gives smaller ones; 1 is plain modularity.
/// The links have positive weights. It uses one thread, and so depends only on the seed.
std::vector<uint32_t> leiden_communities(std::span<const ScoredPair> links, size_t gene_count,
                                         double resolution, Random random);

}  // namespace genelace
