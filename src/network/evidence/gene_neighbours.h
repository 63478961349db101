// Gene neighbours: genes whose homologues lie close together in many genomes.
#pragma once

#include <span>

#include "core/genome.h"
#include "core/pairs.h"

namespace genelace {

/// In a genome of N genes, best hits d genes apart have p = 2d / (N - 1), and on different contigs p = 1.
/// With X the product over the m genomes where two genes hit different proteins, the score is -ln of
/// X times the sum of (-ln X)^k / k! for k < m. Pairs with P above 0.05 are dropped.
ScoredPairs score_gene_neighbours(std::span<const GenomeHits> genomes, size_t gene_count);

}  // namespace genelace
