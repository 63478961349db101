// A table of measurements: one row a gene, one column an array, sample or query strain.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/genes.h"

namespace genelace {

inline constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();
inline constexpr size_t kMaxCells = size_t{1} << 30U;

inline constexpr std::string_view kPoolingAdvice =
    "give `pool` a table of each cell's sample or cluster, and the cells of each are added up";

inline bool is_missing(float value) { return std::isnan(value); }

struct Matrix {
  GeneList genes;  ///< One for each row. Only a matrix fresh from a file has repeats.
  std::vector<std::string> columns;
  std::vector<float> values;  ///< Row by row.

  size_t height() const { return genes.size(); }
  size_t width() const { return columns.size(); }
  std::span<const float> row(size_t index) const { return {values.data() + index * width(), width()}; }
  std::span<float> row(size_t index) { return {values.data() + index * width(), width()}; }
};

/// The rows of the genes that are true in a mask over all genes.
Matrix select_genes(const Matrix& matrix, const std::vector<bool>& wanted);
Matrix select_columns(const Matrix& matrix, std::span<const size_t> columns);
enum class Repeats : uint8_t { kAveraged, kSummed };
/// Leaves one row for each gene, in their order, cell by cell from those present, and returns how many rows
/// went.
size_t merge_repeated_genes(Matrix& matrix, Repeats how);
/// Subtracts from each row the mean of its present cells.
void centre_rows(Matrix& matrix);

}  // namespace genelace
