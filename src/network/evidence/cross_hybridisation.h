// Pairs of genes so alike in sequence that an array cannot tell their transcripts apart.
#pragma once

#include <optional>
#include <span>

#include "core/pairs.h"
#include "core/sequence_hits.h"

namespace genelace {

/// The pairs whose coding sequences match with E < 1e-4 and over 70% identity.
/// `subject_genes` gives the gene of each subject of the hits.
ScoredPairs cross_hybridising_pairs(const SequenceHits& hits,
                                    std::span<const std::optional<GeneId>> subject_genes);

}  // namespace genelace
