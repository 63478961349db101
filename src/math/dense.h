// Dense matrices of any shape, multiplied through the wide kernel.
#pragma once

#include <span>
#include <vector>

#include "math/wide.h"

namespace genelace {

struct DenseView {
  StridedMatrix cells{};
  size_t height = 0;
  size_t width = 0;

  float operator()(size_t row, size_t column) const {
    return cells.data[row * cells.row_step + column * cells.column_step];
  }
  DenseView transposed() const { return {{cells.data, cells.column_step, cells.row_step}, width, height}; }
};

struct Dense {
  size_t height = 0;
  size_t width = 0;
  std::vector<float> values = std::vector<float>(height * width);  ///< Row by row.

  std::span<const float> row(size_t index) const { return std::span(values).subspan(index * width, width); }
  std::span<float> row(size_t index) { return std::span(values).subspan(index * width, width); }
  DenseView view() const { return {{values.data(), width, 1}, height, width}; }
};

/// Up to 64 columns from `first_column` on, of as many rows from `first_row` on as `panel` has. The rest are
/// 0.
void copy_panel(const DenseView& matrix, size_t first_row, size_t first_column, std::span<WideRow> panel);

Dense product(const DenseView& left, const DenseView& right);

/// The products of all pairs of columns.
Dense gram(const DenseView& matrix);

/// Gives each row this length, unless it is all 0.
void scale_rows_to(Dense& matrix, float length = 1);

void scale_columns(Dense& matrix, std::span<const float> factors);

void centre_columns(Dense& matrix);

/// The matrices, which are equally high, side by side.
Dense side_by_side(std::span<const Dense> parts);

}  // namespace genelace
