// What the genome itself does to gene-level scores: large genes score higher, and neighbours share a signal.
#pragma once

#include <span>
#include <vector>

#include "core/gene_statistics.h"

namespace genelace {

/// Those whose score is not NaN.
GeneList scored_genes(std::span<const double> scores);

/// The scores with their extremes clipped, less what the genes' sizes explain. NaN where there is none.
std::vector<double> adjusted_scores(const GeneStatistics& study);

/// Runs of genes that are significant after Bonferroni's correction and within 500 kb of one another, each
/// with the genes in or near it. None unless the study has places and z-scores.
std::vector<GeneList> significant_loci(const GeneStatistics& study);

/// Folds of the scored genes: whole chromosomes where those are known, and otherwise at random.
std::vector<GeneList> folds_of_study(const GeneStatistics& study, size_t count);

}  // namespace genelace
