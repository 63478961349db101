// Genes that hit the same proteins: in separate parts (Rosetta Stone fusions), or in the same part
// (homologues).
#pragma once

#include <span>

#include "core/genome.h"
#include "core/pairs.h"

namespace genelace {

struct SharedHits {
  /// -ln of the hypergeometric chance of k fused proteins, given the proteins that each gene hits and all
  /// proteins, times the sizes of the two genes' families. Homologues are never a fusion.
  ScoredPairs fusions;
  /// Genes whose hits to some protein overlap by over half: such proteins, over the geometric mean of
  /// the number that each gene hits.
  ScoredPairs homologues;
};

SharedHits score_shared_hits(std::span<const GenomeHits> genomes, size_t gene_count);

}  // namespace genelace
