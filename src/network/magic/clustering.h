// Three ways to cluster a matrix's rows by correlation. Rows are centred and scaled over their present cells,
// and a missing cell then counts as the row's mean. Constant rows, and rows with under three cells, join no
// cluster.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/matrix.h"
#include "core/pairs.h"

namespace genelace {

/// Each is an ascending list of genes.
using Clusters = std::vector<GeneList>;

/// Lloyd's algorithm from a k-means++ start.
Clusters k_means(const Matrix& matrix, size_t count, uint64_t seed);
/// A batch self-organising map on a nearly square grid of about `count` cells.
Clusters self_organising_map(const Matrix& matrix, size_t count, uint64_t seed);
/// Average linkage, cut into `count` clusters. It stores no matrix of distances.
Clusters hierarchical_clusters(const Matrix& matrix, size_t count);

/// Two genes of one cluster score the mean of their correlations with its centroid, which is the mean of its
/// standardised rows. Clusters may overlap: the best score counts. Of a cluster of over 1,000 genes, only the
/// 1,000 nearest to the centroid are paired.
ScoredPairs centroid_scores(const Matrix& matrix, std::span<const GeneList> clusters);

}  // namespace genelace
