// Operons: runs of close genes on one strand of a prokaryote's genome.
#pragma once

#include <span>

#include "core/genome.h"
#include "core/pairs.h"

namespace genelace {

/// Neighbours are likelier to work together the smaller the gap between them, and far less so on opposite
/// strands. A pair scores the product of those chances along the genes that join it. `genes` are in order.
ScoredPairs score_operons(std::span<const PlacedGene> genes);

}  // namespace genelace
