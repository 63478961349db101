#include "network/magic/clustering.h"

#include <cmath>

#include "math/correlation.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// Merges the two clusters with the highest mean correlation, looking at all pairs each time.
Clusters slow_average_linkage(const Matrix& matrix, size_t count) {
  Clusters clusters = member_lists(block_sets(matrix.height(), 1));
  while (clusters.size() > count) {
    std::tuple<double, size_t, size_t> best{-2, 0, 0};
    for (size_t i = 0; i < clusters.size(); ++i) {
      for (size_t j = i + 1; j < clusters.size(); ++j) {
        double sum = 0;
        for (const GeneId a : clusters[i]) {
          for (const GeneId b : clusters[j]) sum += pearson(matrix.row(a), matrix.row(b));
        }
        best = std::max(best, {sum / (clusters[i].size() * clusters[j].size()), i, j});
      }
    }
    const auto [similarity, kept, absorbed] = best;
    std::ranges::copy(clusters[absorbed], std::back_inserter(clusters[kept]));
    std::ranges::sort(clusters[kept]);
    clusters.erase(clusters.begin() + static_cast<ptrdiff_t>(absorbed));
  }
  return clusters;
}

TEST(Clustering, AverageLinkageMatchesTheNaiveAlgorithm) {
  Random random(1);
  for (const size_t count : {2, 7, 20}) {
    const Matrix matrix = random_matrix(45, 8, 0, random);
    EXPECT_EQ(hierarchical_clusters(matrix, count), slow_average_linkage(matrix, count));
  }
}

TEST(Clustering, AllThreeFindPlantedClustersDespiteMissingCells) {
  Random random(2);
  Matrix matrix = random_matrix(81, 70, 0.1, random);
  const Matrix profiles = random_matrix(4, 70, 0, random);
  for (GeneId gene = 0; gene < 80; ++gene) {
    for (size_t k = 0; k < 70; ++k) {
      matrix.row(gene)[k] = gene + (1 + gene % 3) * (0.1F * matrix.row(gene)[k] + profiles.row(gene / 20)[k]);
    }
  }
  std::ranges::fill(matrix.row(80), 1);
  const Clusters planted = member_lists(block_sets(80, 20));
  EXPECT_EQ(k_means(matrix, 4, 1), planted);
  const Clusters cells = self_organising_map(matrix, 9, 1);
  EXPECT_GE(cells.size(), 4);
  for (const GeneList& cell : cells) EXPECT_EQ(cell.front() / 20, cell.back() / 20);
  EXPECT_EQ(hierarchical_clusters(matrix, 4), planted);
}

TEST(Clustering, PairsScoreTheirMeanCorrelationWithTheCentroid) {
  // Two uncorrelated rows each make an angle of 45 degrees with their sum.
  const Matrix matrix{{0, 1, 2}, std::vector<std::string>(4), {1, 1, -1, -1, 5, -5, 5, -5, 3, 3, 0, 0}};
  const ScoredPairs pairs = centroid_scores(matrix, Clusters{{0, 1}, {0, 2}});
  ASSERT_EQ(pairs.size(), 2);
  EXPECT_NEAR(score_of(pairs, 0, 1), std::sqrt(0.5), 1e-6);
  EXPECT_NEAR(score_of(pairs, 0, 2), 1, 1e-6);
}

}  // namespace
}  // namespace genelace
