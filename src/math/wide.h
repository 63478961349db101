// Vectorised products of matrices that are 64 columns wide: the one kernel behind correlation, diffusion
// and the neural model.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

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

/// A bit for each column where x is above y.
uint64_t columns_above(const WideRow& x, const WideRow& y);

float dot_product(std::span<const WideRow> x, std::span<const WideRow> y);

}  // namespace genelace
