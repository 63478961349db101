// Telling what the numbers of an expression matrix are.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/matrix.h"

namespace genelace {

/// Intensities are any amounts that are not counts: TPM, FPKM, signals of arrays or peptides, mass fractions.
enum class ExpressionScale : uint8_t { kLogRatios, kLogIntensities, kRatios, kIntensities, kCounts };
inline constexpr std::array kScaleNames{"log-ratios", "log-intensities", "ratios", "intensities", "counts"};
inline std::string scale_name(ExpressionScale scale) { return kScaleNames[static_cast<size_t>(scale)]; }

/// Quantiles of the values of a few hundred genes.
struct ValueRange {
  double least = 0;
  double low = 0;  ///< The first percentile.
  double median = 0;
  double high = 0;
  double low_positive = 0;
  double median_positive = 0;
  double whole_share = 0;  ///< Of the positive values.

  explicit ValueRange(const Matrix& matrix);
};

/// Judged from the values' sign, skew and size, whether they are whole, and how their spread grows with a
/// gene's level.
ExpressionScale detect_scale(const Matrix& matrix);

/// Whether these are small counts of which most are 0, even among the genes that were seen at all.
bool has_sparse_counts(const Matrix& matrix);
/// The sum of each column.
std::vector<double> sample_totals(const Matrix& matrix);

}  // namespace genelace
