// Genes that occur in the same papers or the same sets.
#pragma once

#include <vector>

#include "core/pairs.h"

namespace genelace {

/// YeastNet's score: the hypergeometric -ln P of the papers that name both genes. A paper that names n > 10
/// genes counts as 10 / n of one, and a paper that names over 1,000 does not count.
ScoredPairs score_cocitation(std::vector<GeneList> papers, size_t gene_count);

/// The logarithm of the papers that name both genes, one that names n genes counting 1 / n, divided by a low
/// power of each gene's own total. A paper about a few genes then counts even if they are much studied.
ScoredPairs score_shared_papers(std::vector<GeneList> papers, size_t gene_count);

/// The sum of ln(N / size) over the sets that hold both genes, N being the genes in any set.
/// Sets of over 1,000 genes, which say almost nothing, are skipped.
ScoredPairs score_shared_sets(std::vector<GeneList> sets, size_t gene_count);

}  // namespace genelace
