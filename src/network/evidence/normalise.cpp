#include "network/evidence/normalise.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/parallel.h"
#include "math/statistics.h"

namespace genelace {
namespace {

using enum ExpressionScale;

constexpr float kLeastCount = 10;
constexpr float kLeastIntensity = 1;  // Such as one transcript per million.
constexpr float kPseudocount = 4;     // Damps the noise of small counts.
/// With fewer genes, what they share is as likely to be biology as depth.
constexpr size_t kGenesForDepth = 5;

Matrix without_rare_genes(const Matrix& amounts, float least) {
  if (amounts.genes.empty()) return amounts;
  const auto least_samples = std::max<ptrdiff_t>(2, std::ssize(amounts.columns) / 10);
  std::vector<bool> expressed(std::ranges::max(amounts.genes) + 1);
  for (size_t i = 0; i < amounts.height(); ++i) {
    expressed[amounts.genes[i]] =
        std::ranges::count_if(amounts.row(i), [&](float amount) { return amount >= least; }) >= least_samples;
  }
  return select_genes(amounts, expressed);
}

void divide_by_depth(Matrix& amounts) {
  if (amounts.height() < kGenesForDepth) return;
  Matrix log_ratios = amounts;
  for (float& value : log_ratios.values) value = value > 0 ? std::log(value) : kMissing;
  centre_rows(log_ratios);
  std::vector<std::vector<double>> of_sample(amounts.width());

  for (size_t i = 0; i < amounts.height(); ++i) {
    for (size_t j = 0; j < amounts.width(); ++j) {
      if (!is_missing(log_ratios.row(i)[j])) of_sample[j].push_back(log_ratios.row(i)[j]);
    }
  }
  const std::vector<double> depths = parallel_map(
      amounts.width(), [&](size_t j) { return std::exp(quantile(std::move(of_sample[j]), 0.5)); });
  for (size_t i = 0; i < amounts.height(); ++i) {
    for (size_t j = 0; j < amounts.width(); ++j) amounts.row(i)[j] /= depths[j];
  }
}

/// Fractions are put in units in which the smallest is clearly present. Where even the smallest amounts are
/// far above 0, as in mass spectrometry, a 0 only says that nothing was measured.
void prepare_intensities(Matrix& matrix) {
  constexpr double kClearlyPresent = 10 * kLeastIntensity;
  const ValueRange range(matrix);
  const bool are_fractions =
      range.high < 3 * kClearlyPresent && range.low_positive > 0 && range.low_positive < kLeastIntensity;
  if (!are_fractions && range.low_positive < kClearlyPresent) return;
  const double unit = are_fractions ? range.low_positive / kClearlyPresent : 1;
  for (float& value : matrix.values) value = value == 0 ? kMissing : value / unit;
}

/// For each sample, the share of its values that are above its smallest.
std::vector<double> shares_detected(const Matrix& matrix) {
  std::vector<float> floors(matrix.width(), INFINITY);
  for (size_t i = 0; i < matrix.height(); ++i) {
    for (size_t j = 0; j < matrix.width(); ++j) floors[j] = std::min(floors[j], matrix.row(i)[j]);
  }
  std::vector<double> above(matrix.width());
  std::vector<double> present(matrix.width());
  for (size_t i = 0; i < matrix.height(); ++i) {
    for (size_t j = 0; j < matrix.width(); ++j) {
      above[j] += matrix.row(i)[j] > floors[j] ? 1 : 0;
      present[j] += is_missing(matrix.row(i)[j]) ? 0 : 1;
    }
  }
  for (size_t j = 0; j < matrix.width(); ++j) above[j] /= std::max(1.0, present[j]);
  return above;
}

bool varies(std::span<const float> row) {
  const auto first = std::ranges::find_if_not(row, is_missing);
  return std::any_of(first, row.end(), [&](float value) { return !is_missing(value) && value != *first; });
}

std::string describe_treatment(ExpressionScale scale, bool has_depth) {
  const std::string depth = has_depth ? "depth normalised" : "too few genes to normalise depth";
  switch (scale) {
    case kLogIntensities:
      return "read as log intensities: each gene centred";
    case kRatios:
      return "read as unlogged ratios: " + depth + " and log2 taken";
    case kIntensities:
    case kCounts:
      return fmt::format("read as {}: rarely seen genes dropped, {}, log2 taken and each gene centred",
                         scale_name(scale), depth);
    case kLogRatios:
      break;
  }
  return "read as log ratios, and used as they are";
}

Matrix without_failed_samples(Matrix matrix, ExpressionScale scale, std::vector<std::string>& failed_names) {
  const std::vector<size_t> failed = failed_samples(matrix, scale);
  std::vector<size_t> kept;
  for (size_t j = 0; j < matrix.width(); ++j) {
    if (std::ranges::binary_search(failed, j)) {
      failed_names.push_back(matrix.columns[j]);
    } else {
      kept.push_back(j);
    }
  }
  return failed.empty() ? std::move(matrix) : select_columns(matrix, kept);
}

}  // namespace

Matrix as_log_ratios(Matrix matrix, ExpressionScale scale) {
  if (scale == kIntensities) prepare_intensities(matrix);
  if (scale == kCounts || scale == kIntensities) {
    matrix = without_rare_genes(matrix, scale == kCounts ? kLeastCount : kLeastIntensity);
  }
  if (scale != kLogRatios && scale != kLogIntensities) {
    divide_by_depth(matrix);
    const float offset = scale == kCounts ? kPseudocount : kLeastIntensity;
    for (float& value : matrix.values) {
      const float linear = scale == kRatios ? value : std::max(value, 0.0F) + offset;
      value = linear > 0 ? std::log2(linear) : kMissing;
    }
  }
  if (scale != kLogRatios && scale != kRatios) centre_rows(matrix);
  return matrix;
}

std::vector<size_t> failed_samples(const Matrix& matrix, ExpressionScale scale) {
  constexpr size_t kFewestGenes = 20;
  constexpr double kLeastDepth = 0.05;
  constexpr double kLeastDetected = 0.4;
  if (scale == kLogRatios || scale == kRatios || matrix.height() < kFewestGenes) return {};
  const std::vector<double> totals = sample_totals(matrix);
  const std::vector<double> detected = shares_detected(matrix);
  const double least_total = scale == kLogIntensities ? -INFINITY : kLeastDepth * quantile(totals, 0.5);
  const double least_detected = kLeastDetected * quantile(detected, 0.5);
  std::vector<size_t> failed;
  for (size_t j = 0; j < matrix.width(); ++j) {
    if (totals[j] < least_total || detected[j] < least_detected) failed.push_back(j);
  }
  return failed;
}

Normalised normalise_expression(Matrix rows, const NormaliseOptions& options) {
  Normalised result{options.scale ? *options.scale : detect_scale(rows)};
  const bool are_counts = result.scale == kCounts;
  if (const size_t merged = merge_repeated_genes(rows, are_counts ? Repeats::kSummed : Repeats::kAveraged);
      merged > 0) {
    result.notes.push_back(fmt::format("{} {} into others of their gene", are_counts ? "summed" : "averaged",
                                       counted(merged, "row")));
  }
  const size_t genes = rows.height();
  if (are_counts && has_sparse_counts(rows)) {
    throw Error(
        fmt::format("most counts are 0, as in single cells, and only {} of {} genes are seen often enough to "
                    "correlate; {}. If these are fractions or screens, make the kind \"profiles\"",
                    without_rare_genes(rows, kLeastCount).height(), genes, kPoolingAdvice));
  }
  // 0 for a rare gene, 1 for a constant one and 2 for one that varies, in the group where it does best.
  std::vector<uint8_t> states(rows.genes.empty() ? 0 : std::ranges::max(rows.genes) + 1);
  for (const std::vector<size_t>& columns : options.groups) {
    result.groups.push_back(select_columns(rows, columns));
  }
  if (options.groups.empty()) result.groups.push_back(std::move(rows));
  std::vector<std::string> failed;
  for (Matrix& group : result.groups) {
    group = as_log_ratios(without_failed_samples(std::move(group), result.scale, failed), result.scale);
    for (size_t i = 0; i < group.height(); ++i) {
      states[group.genes[i]] = std::max<uint8_t>(states[group.genes[i]], varies(group.row(i)) ? 2 : 1);
    }
  }
  result.constant_genes = std::ranges::count(states, 1);
  result.varying_genes = std::ranges::count(states, 2);
  result.rare_genes = genes - result.constant_genes - result.varying_genes;
  result.notes.push_back(
      fmt::format("{}; {} of {} genes remain",
                  describe_treatment(result.scale, genes - result.rare_genes >= kGenesForDepth),
                  result.varying_genes, genes));
  if (!failed.empty()) {
    result.notes.push_back(fmt::format("left out {}, with almost no reads or signal: {}",
                                       counted(failed.size(), "failed sample"), examples(failed, 20)));
  }
  if (are_counts && 4 * result.rare_genes > 3 * genes) {
    result.notes.push_back(fmt::format(
        "most genes are too rarely seen to use; if these are single-cell counts, {}", kPoolingAdvice));
  }
  return result;
}

}  // namespace genelace
