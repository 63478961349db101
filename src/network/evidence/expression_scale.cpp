#include "network/evidence/expression_scale.h"

#include <algorithm>
#include <cmath>

#include "math/statistics.h"

namespace genelace {
namespace {

/// Chosen by gene, so that the order of the rows does not matter.
Matrix sample_rows(const Matrix& matrix) {
  constexpr size_t kSampledRows = 200;
  if (matrix.genes.empty()) return matrix;
  const size_t stride = matrix.height() / kSampledRows + 1;
  GeneList genes = matrix.genes;
  std::ranges::sort(genes);
  std::vector<bool> sampled(genes.back() + 1);
  for (size_t i = 0; i < genes.size(); i += stride) sampled[genes[i]] = true;
  return select_genes(matrix, sampled);
}

struct GeneLevels {
  std::vector<double> means;
  std::vector<double> deviations;

  explicit GeneLevels(const Matrix& matrix) {
    for (size_t i = 0; i < matrix.height(); ++i) {
      std::vector<double> values;
      std::ranges::remove_copy_if(matrix.row(i), std::back_inserter(values), is_missing);
      if (std::ranges::count(values, 0) == std::ssize(values)) continue;
      means.push_back(mean(values));
      deviations.push_back(standard_deviation(values));
    }
  }

  /// Ratios scatter around a common level, while amounts differ far more between genes than within one.
  bool differ_between_genes() const { return standard_deviation(means) > mean(deviations); }

  /// Before logarithms are taken, a gene that is ten times as abundant varies about ten times as much.
  bool spread_follows_level() const {
    constexpr double kLeastSlope = 0.7;
    const auto rise = [](const std::vector<double>& values) {
      return std::log(quantile(values, 0.95) / quantile(values, 0.5));
    };
    return rise(deviations) > kLeastSlope * rise(means);
  }
};

}  // namespace

ValueRange::ValueRange(const Matrix& matrix) {
  std::vector<double> values;
  std::ranges::remove_copy_if(sample_rows(matrix).values, std::back_inserter(values), is_missing);
  if (values.empty()) return;
  least = std::ranges::min(values);
  low = quantile(values, 0.01);
  median = quantile(values, 0.5);
  high = quantile(values, 0.99);
  std::erase_if(values, [](double value) { return value <= 0; });
  if (values.empty()) return;
  low_positive = quantile(values, 0.01);
  median_positive = quantile(values, 0.5);
  whole_share = 1.0 * std::ranges::count_if(values, [](double value) { return value == std::floor(value); }) /
                values.size();
}

ExpressionScale detect_scale(const Matrix& matrix) {
  using enum ExpressionScale;
  constexpr double kLargestUsualLog = 30;
  constexpr double kLargestLog = 50;
  constexpr double kSmallestPeptideSignal = 1e4;
  constexpr double kTotalBeyondTpm = 3e6;
  const ValueRange range(matrix);
  const auto& [least, low, median, high, low_positive, median_positive, whole_share] = range;
  const bool skewed = high - median > 1.5 * (median - low);
  // Background subtraction leaves some intensities negative, but never many or by much.
  const bool is_large = high > (skewed ? kLargestUsualLog : kLargestLog) && low > -0.05 * high;
  if (least >= 0 && low_positive < kSmallestPeptideSignal) {
    if (whole_share > (is_large ? 0.5 : 0.95) && high > 1) return kCounts;
    if (is_large && low == 0 && quantile(sample_totals(matrix), 0.5) > kTotalBeyondTpm) return kCounts;
  }
  if (is_large) return kIntensities;
  if (low > 0 && skewed && median > 0.7 && median < 1.4) return kRatios;
  if (low < 0 && high < 6) return kLogRatios;
  const GeneLevels levels(sample_rows(matrix));
  if (low >= 0 && high > 10 * median_positive && levels.spread_follows_level()) return kIntensities;
  return (low >= 0 && median > 2) || (high > 2 && levels.differ_between_genes()) ? kLogIntensities
                                                                                 : kLogRatios;
}

bool has_sparse_counts(const Matrix& matrix) {
  constexpr size_t kFewestCells = 20;
  constexpr double kMostZerosInBulk = 0.7;
  double zeros = 0;
  double cells = 0;
  for (size_t i = 0; i < matrix.height(); ++i) {
    const size_t in_row = std::ranges::count(matrix.row(i), 0.0F);
    if (in_row == matrix.width()) continue;
    zeros += in_row;
    cells += matrix.width();
  }
  return matrix.width() >= kFewestCells && zeros > kMostZerosInBulk * cells &&
         ValueRange(matrix).median_positive < 10;
}

std::vector<double> sample_totals(const Matrix& matrix) {
  std::vector<double> totals(matrix.width());
  for (size_t i = 0; i < matrix.height(); ++i) {
    for (size_t j = 0; j < totals.size(); ++j) {
      totals[j] += is_missing(matrix.row(i)[j]) ? 0 : matrix.row(i)[j];
    }
  }
  return totals;
}

}  // namespace genelace
