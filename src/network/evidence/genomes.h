// What the genome-context scorers share: best hits, and dropping genomes that repeat one another.
#pragma once

#include <vector>

#include "core/genome.h"

namespace genelace {

/// Each gene's strongest hit, in the order of the genes.
std::vector<SequenceHit> best_hits(const GenomeHits& genome);

/// Keeps the first of each run of genomes whose best-hit scores differ by under 3% in all, as strains of one
/// species do. They would repeat each other's gene order and gene content without adding support.
void drop_near_identical(std::vector<GenomeHits>& genomes, size_t gene_count);

/// Whether most of the organism's genes have an all but identical protein here.
bool is_same_species(const GenomeHits& genome, size_t gene_count);

}  // namespace genelace
