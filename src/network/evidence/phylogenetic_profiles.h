// Phylogenetic profiles: genes that are kept and lost together across genomes.
#pragma once

#include <span>

#include "core/genome.h"
#include "core/pairs.h"

namespace genelace {

/// The mutual information, in nats, of two genes' best-hit E-values. These fall into three bins of equal
/// count, with "no hit" as one tie: where it is more than a third, it has a bin to itself and the hits are
/// halved.
ScoredPairs score_phylogenetic_profiles(std::span<const GenomeHits> genomes);

}  // namespace genelace
