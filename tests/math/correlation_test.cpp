#include "math/correlation.h"

#include <hwy/targets.h>

#include <mutex>

#include "core/parallel.h"
#include "math/distributions.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// The textbook formula in long doubles.
ScoredPairs slow_correlations(const Matrix& matrix, double confidence = 0) {
  ScoredPairs pairs;
  for (GeneId a = 0; a < matrix.height(); ++a) {
    for (GeneId b = a + 1; b < matrix.height(); ++b) {
      std::array<long double, 6> sums{};
      auto& [n, x, y, xx, yy, xy] = sums;
      for (size_t k = 0; k < matrix.width(); ++k) {
        const long double u = matrix.row(a)[k];
        const long double v = matrix.row(b)[k];
        if (!std::isnan(u + v)) sums = {n + 1, x + u, y + v, xx + u * u, yy + v * v, xy + u * v};
      }
      const long double spread = (n * xx - x * x) * (n * yy - y * y);
      if (n < 5 || spread <= 0) continue;
      const auto r = static_cast<float>((n * xy - x * y) / std::sqrt(spread));
      if (confidence == 0 || r >= critical_correlation(static_cast<size_t>(n), confidence)) {
        pairs.push_back({a, b, r});
      }
    }
  }
  return pairs;
}

void expect_as_slow(const Matrix& matrix, double confidence = 0) {
  ScoredPairs fast;
  std::mutex mutex;
  for_each_correlation(matrix, {.confidence = confidence}, [&](std::span<const ScoredPair> pairs) {
    const std::scoped_lock lock(mutex);
    fast.insert(fast.end(), pairs.begin(), pairs.end());
    return -1.0F;
  });
  std::ranges::sort(fast, {}, &ScoredPair::key);
  const ScoredPairs slow = slow_correlations(matrix, confidence);
  ASSERT_EQ(fast.size(), slow.size());
  for (size_t i = 0; i < slow.size(); ++i) {
    ASSERT_EQ(fast[i].key(), slow[i].key());
    ASSERT_NEAR(fast[i].score, slow[i].score, 5e-5);
  }
}

TEST(Correlation, MatchesTheFormulaWithEveryInstructionSet) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    Random random(1);
    for (const double missing : {0.0, 0.02, 0.6}) {
      for (const size_t columns : {5, 17, 130}) {
        expect_as_slow(random_matrix(1 + random.below(150), columns, missing, random));
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Correlation, StaysExactWhenAnOutlierOrAllVariationIsNotShared) {
  Random random(2);
  Matrix matrix = random_matrix(6, 12, 0, random);
  matrix.row(0)[0] = 1e5F;
  matrix.row(1)[0] = kMissing;
  std::ranges::fill(matrix.row(2), 3);
  std::ranges::fill(matrix.row(3).subspan(1), 2);
  for (float& value : matrix.row(4)) value += 1000;
  std::ranges::copy(std::array{1, -1, 0, 0, 2, -2, 0, 0, 0, 0, 0, 0}, matrix.row(5).begin());
  expect_as_slow(matrix);
}

TEST(Correlation, TestsEachPairAtItsOwnNumberOfColumns) {
  Random random(3);
  expect_as_slow(random_matrix(200, 14, 0.25, random), 0.99);
}

TEST(Correlation, TopPairsAreTheSameAtAnyThreadCount) {
  Random random(4);
  const Matrix matrix = random_matrix(900, 20, 0.05, random);
  ScoredPairs all = top_correlations(matrix, 1'000'000);
  all.resize(500);
  for (const size_t threads : {1, 2, 7}) {
    with_process_threads(threads, [&] { EXPECT_EQ(top_correlations(matrix, 500), all); });
  }
}

}  // namespace
}  // namespace genelace
