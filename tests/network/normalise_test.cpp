#include "network/evidence/normalise.h"

#include <cmath>

#include "math/correlation.h"
#include "support/testing.h"

namespace genelace {
namespace {

using enum ExpressionScale;

/// Unrelated genes whose levels span five orders of size, in samples whose depths differ eightfold.
Matrix amounts(const std::function<double(double)>& encode, Random& random) {
  Matrix matrix = random_matrix(400, 24, 0, random);
  for (size_t i = 0; i < matrix.height(); ++i) {
    const double level = std::exp2(7 + 2.5 * random.normal());
    for (size_t j = 0; j < matrix.width(); ++j) {
      matrix.row(i)[j] = encode(level * (1 + j % 8) * std::exp2(0.5 * matrix.row(i)[j]));
    }
  }
  return matrix;
}

float median_correlation(const Matrix& matrix) {
  const ScoredPairs pairs = top_correlations(matrix, 1'000'000);
  return pairs[pairs.size() / 2].score;
}

TEST(ExpressionScale, EveryScaleComesBackToTheSameLogRatios) {
  using enum ExpressionScale;
  Random random(4);
  Matrix truth = random_matrix(300, 12, 0, random);
  centre_rows(truth);
  const std::map<ExpressionScale, std::function<double(double, double, double)>> encodings{
      {kLogRatios, [](double x, double, double) { return x; }},
      {kLogIntensities, [](double x, double level, double) { return x + level; }},
      {kRatios, [](double x, double, double) { return std::exp2(x); }},
      {kIntensities, [](double x, double level, double) { return std::exp2(x + level); }},
      {kCounts,
       [](double x, double level, double depth) { return std::round(depth * std::exp2(x + level)); }}};
  for (const auto& [scale, encode] : encodings) {
    Matrix matrix = truth;
    for (size_t i = 0; i < matrix.values.size(); ++i) {
      matrix.values[i] = encode(truth.values[i], 10 + i / 12 % 5, 1 + i % 12);
    }
    ASSERT_EQ(detect_scale(matrix), scale);
    EXPECT_THAT(as_log_ratios(matrix, scale).values,
                testing::Pointwise(testing::FloatNear(0.25F), truth.values));
  }
}

TEST(Normalise, DepthLeavesNoCorrelationOnAnyUnloggedScale) {
  const std::vector<std::pair<ExpressionScale, std::function<double(double)>>> encodings{
      {kCounts, [](double x) { return std::round(x); }},
      {kCounts, [](double x) { return std::round(x) + (std::fmod(x, 1) < 0.1 ? 0.5 : 0); }},
      {kCounts, [](double x) { return std::min(29.0, std::round(x / 300)); }},
      {kIntensities, [](double x) { return x / 30; }},
      {kIntensities, [](double x) { return x * 1e-7; }},
      {kIntensities, [](double x) { return x < 30 ? 0 : std::round(x * 1e4); }}};
  for (size_t i = 0; i < encodings.size(); ++i) {
    Random random(i);
    const Normalised result = normalise_expression(amounts(encodings[i].second, random));
    EXPECT_EQ(result.scale, encodings[i].first) << i;
    EXPECT_NEAR(median_correlation(result.groups[0]), 0, 0.08) << i;
    EXPECT_EQ(result.varying_genes + result.rare_genes + result.constant_genes, 400);
  }
}

TEST(Normalise, LogarithmsAreNotLoggedAgain) {
  Random random(1);
  EXPECT_EQ(detect_scale(amounts([](double x) { return std::log2(x) - 6; }, random)), kLogIntensities);
  EXPECT_EQ(detect_scale(amounts([](double x) { return std::log1p(x / 1000); }, random)), kLogIntensities);
}

TEST(Normalise, AGenesRowsOfCountsAreSummed) {
  Random random(2);
  const Matrix whole = amounts([](double x) { return 2 * std::round(x); }, random);
  Matrix halves = whole;
  for (float& count : halves.row(7)) count /= 2;
  const std::vector<float> half(halves.row(7).begin(), halves.row(7).end());
  halves.genes.push_back(halves.genes[7]);
  halves.values.insert(halves.values.end(), half.begin(), half.end());
  EXPECT_EQ(normalise_expression(halves).groups[0].values, normalise_expression(whole).groups[0].values);
}

TEST(Normalise, AFailedLibraryIsLeftOutAndNamed) {
  Random random(3);
  Matrix counts = amounts([](double x) { return std::round(x); }, random);
  counts.columns[5] = "lane five";
  EXPECT_THAT(failed_samples(counts, kCounts), IsEmpty());
  for (size_t i = 0; i < counts.height(); ++i) counts.row(i)[5] = std::floor(counts.row(i)[5] / 3000);
  const Normalised result = normalise_expression(counts);
  EXPECT_EQ(result.groups[0].width(), 23);
  EXPECT_THAT(result.notes, testing::Contains(HasSubstr("'lane five'")));
  for (float& count : counts.values) count = std::log1p(count);
  EXPECT_THAT(failed_samples(counts, kLogIntensities), ElementsAre(5));
}

TEST(Normalise, SingleCellsAreRefusedWithAdvice) {
  Random random(4);
  const Matrix cells = amounts([&](double x) { return random.chance(0.1) ? std::ceil(x / 500) : 0; }, random);
  EXPECT_THAT(error_of([&] { normalise_expression(cells); }), HasSubstr("`pool`"));
}

}  // namespace

}  // namespace genelace
