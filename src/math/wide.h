// Vectorised products of matrices that are 64 columns wide: the one kernel behind correlation, diffusion
// and the neural model.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/bfloat.h"
#include "math/graph.h"

namespace genelace {

inline constexpr size_t kWidth = 64;

struct alignas(64) WideRow : std::array<float, kWidth> {};

/// A matrix whose cell (i, k) is at data[i * row_step + k * column_step].
struct StridedMatrix {
  const float* data;
  size_t row_step;
  size_t column_step;
};

/// out = left * right. The number of rows of `out` is a multiple of 4.
void multiply(StridedMatrix left, std::span<const WideRow> right, std::span<WideRow> out);
/// The given `rows` of out = the graph's adjacency matrix * right.
void multiply(const Graph& left, std::span<const WideRow> right, std::span<const GeneId> rows,
              std::span<WideRow> out);
/// out += the same product, when only the given `rows` of `right` are other than 0.
void add_product(const Graph& left, std::span<const WideRow> right, std::span<const GeneId> rows,
                 std::span<WideRow> out);

/// For each row of a square tile, a bit for each cell that reaches its row's floor or its column's.
void cells_reaching(std::span<const WideRow> tile, const WideRow& row_floors, const WideRow& column_floors,
                    std::span<uint64_t> bits);

void apply_asinh(std::span<float> values);
/// Sets the negative cells to 0.
void rectify(std::span<WideRow> rows);
/// out = (values - mean) * scale, for up to a row of values.
void standardise(std::span<const BFloat> values, float mean, float scale, WideRow& out);

float dot_product(std::span<const float> x, std::span<const float> y);

inline float dot_product(std::span<const WideRow> x, std::span<const WideRow> y) {
  const auto cells = [](std::span<const WideRow> rows) {
    return std::span(reinterpret_cast<const float*>(rows.data()), rows.size() * kWidth);
  };
  return dot_product(cells(x), cells(y));
}

}  // namespace genelace
