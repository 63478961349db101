#include "network/evidence/coexpression.h"

#include "math/correlation.h"
#include "network/evidence/cross_hybridisation.h"
#include "support/testing.h"

namespace genelace {
namespace {

constexpr size_t kGenes = 400;

/// Every other block of ten genes follows a profile of its own.
Matrix modular_matrix(Random& random) {
  Matrix matrix = random_matrix(kGenes, 20, 0.03, random);
  const Matrix profiles = random_matrix(kGenes / 10, 20, 0, random);
  for (GeneId gene = 0; gene < kGenes; ++gene) {
    for (size_t k = 0; k < 20; ++k) {
      matrix.row(gene)[k] = 0.3F * matrix.row(gene)[k] + (gene / 10 % 2) * profiles.row(gene / 10)[k];
    }
  }
  return matrix;
}

TEST(Coexpression, OnePassEqualsASeparateRunForEachFilter) {
  Random random(1);
  const Matrix matrix = modular_matrix(random);
  const Reference reference(block_sets(300, 10), kGenes);
  const ScoredPairs excluded{{10, 11, 0}, {12, 13, 0}};
  const auto filters = change_filters(matrix.width());
  const auto histograms = coexpression_histograms(matrix, filters, reference, excluded);
  const ScoredPairs significant = top_correlations(matrix, 1'000'000, {.confidence = 0.99});
  const auto totals = [](const Tally& tally) {
    std::array<double, 3> sums{};
    for (const Level& level : tally) {
      sums = {sums[0] + level.positives, sums[1] + level.negatives, sums[2] + level.new_genes};
    }
    return sums;
  };
  for (size_t f = 0; f < filters.size(); ++f) {
    ScoredPairs pairs = significant;
    std::erase_if(pairs, [&](const ScoredPair& pair) {
      return !filters[f].passes(matrix.row(pair.a)) || !filters[f].passes(matrix.row(pair.b)) ||
             find_pair(excluded, pair) != nullptr;
    });
    const Tally slow = histogram_of_pairs(pairs, reference).tally;
    EXPECT_EQ(totals(histograms[f].tally), totals(slow));
    const double area = coverage_area(slow, reference.prior());
    EXPECT_NEAR(coverage_area(histograms[f].tally, reference.prior()), area, 0.1 * area);
  }
}

TEST(Coexpression, KeepsModulesAndRejectsNoise) {
  Random random(2);
  const Reference reference(block_sets(kGenes, 10), kGenes);
  const DataSet set =
      calibrate_coexpression({.log_ratios = modular_matrix(random)}, reference, ScoredPairs{{10, 11, 0}}, 1);
  EXPECT_GT(score_of(set.links.pairs(), 10, 12), 3);
  EXPECT_TRUE(is_missing(score_of(set.links.pairs(), 10, 11)));
  const DataSet noise =
      calibrate_coexpression({.log_ratios = random_matrix(kGenes, 20, 0, random)}, reference, {}, 1);
  EXPECT_EQ(noise.calibration.verdict, Verdict::kRejected);
}

TEST(Coexpression, TheSearchFiltersOutQuietGenesThatDriftTogether) {
  Random random(3);
  Matrix matrix = modular_matrix(random);
  for (GeneId gene = 0; gene < kGenes; ++gene) {
    if (gene / 10 % 2 == 1) continue;
    for (size_t k = 0; k < 20; ++k) matrix.row(gene)[k] = 0.01F * (matrix.row(gene)[k] + k);
  }
  const DataSet set = calibrate_coexpression({.log_ratios = matrix}, {block_sets(kGenes, 10), kGenes}, {}, 1);
  EXPECT_GT(set.parameters.at("M"), 0);
  EXPECT_TRUE(is_missing(score_of(set.links.pairs(), 0, 20)));
}

TEST(Coexpression, JoiningLeavesAbsentGenesMissing) {
  const Matrix first{{2, 0}, {"a"}, {1, 2}};
  const Matrix second{{2}, {"b"}, {3}};
  EXPECT_THAT(join_arrays(std::array{first, second}, 3).values, ElementsAre(2, testing::IsNan(), 1, 3));
}

TEST(CrossHybridisation, NeedsBothThresholds) {
  const SequenceHits hits{
      .hits = {{0, 1, 71, 0, 0, -5}, {0, 2, 70, 0, 0, -50}, {1, 2, 99, 0, 0, -3}, {0, 0, 100, 0, 0, -99}}};
  EXPECT_EQ(cross_hybridising_pairs(hits, std::vector<std::optional<GeneId>>{0, 1, 2}),
            (ScoredPairs{{0, 1, 71}}));
}

}  // namespace
}  // namespace genelace
