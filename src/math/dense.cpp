#include "math/dense.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "core/parallel.h"

namespace genelace {
namespace {

constexpr size_t kChunk = 1024;  // Of the shared dimension, so that the packed panels stay in cache.

size_t panel_count(size_t columns) { return (columns + kWidth - 1) / kWidth; }

void add_tile(std::span<const WideRow> tile, size_t first_row, size_t first_column, Dense& sums) {
  const size_t columns = std::min(kWidth, sums.width - first_column);
  for (size_t i = 0; i < std::min(kWidth, sums.height - first_row); ++i) {
    float* out = &sums.row(first_row + i)[first_column];
    for (size_t j = 0; j < columns; ++j) out[j] += tile[i][j];
  }
}

Dense tiled_product(const DenseView& left, const DenseView& right, bool only_lower_tiles) {
  Dense result{left.height, right.width};
  std::vector<std::vector<WideRow>> panels(panel_count(right.width));
  for (size_t start = 0; start < left.width; start += kChunk) {
    const size_t depth = std::min(kChunk, left.width - start);
    parallel_for(panels.size(), [&](size_t i) {
      panels[i].resize(depth);
      copy_panel(right, start, i * kWidth, panels[i]);
    });
    parallel_ranges(left.height, kWidth, [&](size_t begin, size_t end) {
      StridedMatrix rows = left.cells;
      rows.data += begin * rows.row_step + start * rows.column_step;
      std::vector<WideRow> packed;
      if (rows.column_step != 1 || end - begin < kWidth) {
        packed.resize(depth);
        copy_panel(left.transposed(), start, begin, packed);
        rows = {packed[0].data(), 1, kWidth};
      }
      std::array<WideRow, kWidth> tile;
      for (size_t i = 0; i < (only_lower_tiles ? begin / kWidth + 1 : panels.size()); ++i) {
        multiply(rows, panels[i], tile);
        add_tile(tile, begin, i * kWidth, result);
      }
    });
  }
  return result;
}

}  // namespace

void copy_panel(const DenseView& matrix, size_t first_row, size_t first_column, std::span<WideRow> panel) {
  const size_t columns = std::min(kWidth, matrix.width - first_column);
  for (size_t i = 0; i < panel.size(); ++i) {
    for (size_t j = 0; j < columns; ++j) panel[i][j] = matrix(first_row + i, first_column + j);
    std::fill(panel[i].begin() + columns, panel[i].end(), 0);
  }
}

Dense product(const DenseView& left, const DenseView& right) { return tiled_product(left, right, false); }

Dense gram(const DenseView& matrix) {
  Dense result = tiled_product(matrix.transposed(), matrix, true);
  for (size_t i = 0; i < result.height; ++i) {
    for (size_t j = 0; j < i; ++j) result.row(j)[i] = result.row(i)[j];
  }
  return result;
}

void scale_rows_to(Dense& matrix, float length) {
  for (size_t i = 0; i < matrix.height; ++i) {
    const float squares = dot_product(matrix.row(i), matrix.row(i));
    const float factor = squares > 1e-20F ? length / std::sqrt(squares) : 0;
    for (float& value : matrix.row(i)) value *= factor;
  }
}

void scale_columns(Dense& matrix, std::span<const float> factors) {
  for (size_t i = 0; i < matrix.height; ++i) {
    std::ranges::transform(matrix.row(i), factors, matrix.row(i).begin(), std::multiplies());
  }
}

void centre_columns(Dense& matrix) {
  std::vector<float> means(matrix.width);
  for (size_t i = 0; i < matrix.height; ++i) {
    std::ranges::transform(means, matrix.row(i), means.begin(), std::plus());
  }
  for (float& mean : means) mean /= matrix.height;
  for (size_t i = 0; i < matrix.height; ++i) {
    std::ranges::transform(matrix.row(i), means, matrix.row(i).begin(), std::minus());
  }
}

Dense side_by_side(std::span<const Dense> parts) {
  size_t width = 0;
  for (const Dense& part : parts) width += part.width;
  Dense joined{parts.front().height, width};
  auto out = joined.values.begin();
  for (size_t i = 0; i < joined.height; ++i) {
    for (const Dense& part : parts) out = std::ranges::copy(part.row(i), out).out;
  }
  return joined;
}

}  // namespace genelace
