#include "math/statistics.h"

#include <boost/math/distributions/hypergeometric.hpp>

#include "math/curves.h"
#include "math/distributions.h"
#include "support/testing.h"

namespace genelace {
namespace {

TEST(Distributions, CriticalCorrelationsMatchThePrintedTable) {
  EXPECT_NEAR(critical_correlation(5, 0.99), 0.9587, 1e-4);
  EXPECT_NEAR(critical_correlation(12, 0.99), 0.7079, 1e-4);
  EXPECT_NEAR(critical_correlation(102, 0.99), 0.2540, 1e-4);
}

TEST(Distributions, HypergeometricTailMatchesBoost) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const unsigned population = 2 + random.below(150);
    const unsigned n = 1 + random.below(population);
    const unsigned m = 1 + random.below(population);
    const unsigned least = n + m - std::min(n + m, population);
    const unsigned k = least + random.below(std::min(n, m) - least + 1);
    const boost::math::hypergeometric oracle(n, m, population);
    const double tail = k == least ? 1 : cdf(complement(oracle, k - 1));
    ASSERT_NEAR(Hypergeometric(population).minus_log_p(k, n, m), -std::log(tail), 1e-8)
        << k << ' ' << n << ' ' << m;
  }
}

TEST(Distributions, HypergeometricTailGoesBelowTheSmallestDouble) {
  double log_choose = 0;
  for (int i = 0; i < 500; ++i) log_choose += std::log((100'000.0 - i) / (500 - i));
  EXPECT_NEAR(Hypergeometric(100'000).minus_log_p(500, 500, 500), log_choose, 1e-6);
}

TEST(Distributions, FishersMethodIsAGammaTail) {
  for (const auto& [minus_log_p, count] : {std::pair{3.0, 1}, {10.0, 4}, {1100.0, 1000}}) {
    EXPECT_NEAR(combined_minus_log_p(minus_log_p, count), -std::log(boost::math::gamma_q(count, minus_log_p)),
                1e-8);
  }
}

TEST(Curves, SigmoidFitRecoversItsParameters) {
  const Sigmoid truth{0.2, 3, 0.7, 20};
  std::vector<Point> points;
  for (int i = 0; i <= 30; ++i) points.push_back({0.4 + i * 0.02, truth(0.4 + i * 0.02)});
  const Sigmoid fit = fit_sigmoid(points);
  EXPECT_NEAR(fit.midpoint, 0.7, 1e-3);
  EXPECT_NEAR(fit.slope, 20, 0.1);
  EXPECT_NEAR(fit.high, 3, 0.01);
}

TEST(Curves, MonotoneFitPoolsViolatorsAndIsLevelOutside) {
  const Polyline line = fit_monotone(std::vector<Point>{{0, 0}, {1, 3}, {2, 1, 3}, {4, 5}});
  ASSERT_EQ(line.knots.size(), 3);
  EXPECT_DOUBLE_EQ(line(1.75), 1.5);
  EXPECT_DOUBLE_EQ(line(-9), 0);
  EXPECT_DOUBLE_EQ(line(9), 5);
}

TEST(Statistics, HandleTies) {
  const std::vector<double> values{3, 1, 3, 2};
  EXPECT_THAT(ranks(values), ElementsAre(2.5, 0, 2.5, 1));
  EXPECT_DOUBLE_EQ(quantile(values, 0.5), 2.5);

  EXPECT_NEAR(spearman(values, std::vector<double>{90, 1, 90, 5}), 1, 1e-12);
}

}  // namespace
}  // namespace genelace
