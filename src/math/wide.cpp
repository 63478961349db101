#include "math/wide.h"

#include <algorithm>
#include <cmath>

#include "core/prefetch.h"

// Highway compiles this file once for each instruction set, and picks among them at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "math/wide.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)

#include <hwy/contrib/math/math-inl.h>

#include "math/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace genelace::HWY_NAMESPACE {
namespace {

constexpr size_t kBlockRows = 4;
constexpr size_t kDepth = 64;  // Rows of the right factor at a time, so that they stay in the first cache.

HWY_INLINE void add_scaled(float factor, const float* values, Strip& sums) {
  for (size_t v = 0; v < kStripVectors; ++v) {
    sums[v] = hn::MulAdd(hn::Set(kFloats, factor), hn::Load(kFloats, values + v * kLanes), sums[v]);
  }
}

HWY_INLINE void store(const Strip& sums, float* out) {
  for (size_t v = 0; v < kStripVectors; ++v) hn::Store(sums[v], kFloats, out + v * kLanes);
}

HWY_INLINE void multiply_block(StridedMatrix left, std::span<const WideRow> right, size_t column,
                               bool accumulate, WideRow* out) {
  std::array<Strip, kBlockRows> sums;
  for (size_t i = 0; i < kBlockRows; ++i) {
    for (size_t v = 0; v < kStripVectors; ++v) {
      sums[i][v] = accumulate ? hn::Load(kFloats, &out[i][column + v * kLanes]) : hn::Zero(kFloats);
    }
  }
  for (const WideRow& row : right) {
    for (size_t i = 0; i < kBlockRows; ++i) add_scaled(left.data[i * left.row_step], &row[column], sums[i]);
    left.data += left.column_step;
  }
  for (size_t i = 0; i < kBlockRows; ++i) store(sums[i], &out[i][column]);
}

void multiply_dense(StridedMatrix left, std::span<const WideRow> right, std::span<WideRow> out) {
  for (size_t begin = 0; begin < right.size(); begin += kDepth) {
    const auto part = right.subspan(begin, std::min(kDepth, right.size() - begin));
    for (size_t column = 0; column < kWidth; column += kStripWidth) {
      for (size_t row = 0; row < out.size(); row += kBlockRows) {
        // The next part starts to arrive while this one is in use.
        const size_t ahead = std::min(begin + kDepth + row, right.size());
        prefetch(right.subspan(ahead, std::min(kBlockRows, right.size() - ahead)));
        const float* corner = left.data + row * left.row_step + begin * left.column_step;
        multiply_block({corner, left.row_step, left.column_step}, part, column, begin > 0, &out[row]);
      }
    }
  }
}

void multiply_sparse(const Graph& left, std::span<const WideRow> right, std::span<const GeneId> rows,
                     std::span<WideRow> out) {
  for (const GeneId row : rows) {
    for (size_t column = 0; column < kWidth; column += kStripWidth) {
      Strip sums;
      for (Vector& sum : sums) sum = hn::Zero(kFloats);
      for (const auto& [gene, weight] : left[row]) add_scaled(weight, &right[gene][column], sums);
      store(sums, &out[row][column]);
    }
  }
}

void add_sparse(const Graph& left, std::span<const WideRow> right, std::span<const GeneId> rows,
                std::span<WideRow> out) {
  for (const GeneId row : rows) {
    for (const auto& [gene, weight] : left[row]) {
      for (size_t column = 0; column < kWidth; column += kLanes) {
        float* sum = &out[gene][column];
        hn::Store(hn::MulAdd(hn::Set(kFloats, weight), hn::Load(kFloats, &right[row][column]),
                             hn::Load(kFloats, sum)),
                  kFloats, sum);
      }
    }
  }
}

HWY_INLINE uint64_t compare_wide(const WideRow& x, const WideRow& y) {
  uint64_t all = 0;
  for (size_t column = 0; column < kWidth; column += kLanes) {
    std::array<uint8_t, 8> bytes{};
    hn::StoreMaskBits(kFloats, hn::Gt(hn::Load(kFloats, &x[column]), hn::Load(kFloats, &y[column])),
                      bytes.data());
    all |= (bytes[0] | uint64_t{bytes[1]} << 8U) << column;
  }
  return all;
}

void compare_tile(std::span<const WideRow> tile, const WideRow& row_floors, const WideRow& column_floors,
                  std::span<uint64_t> bits) {
  for (size_t row = 0; row < tile.size(); ++row) {
    WideRow floors;
    for (size_t column = 0; column < kWidth; column += kLanes) {
      hn::Store(hn::Min(hn::Set(kFloats, row_floors[row]), hn::Load(kFloats, &column_floors[column])),
                kFloats, &floors[column]);
    }
    bits[row] = ~compare_wide(floors, tile[row]);
  }
}

void asinh_wide(std::span<float> values) {
  size_t i = 0;
  for (; i + kLanes <= values.size(); i += kLanes) {
    hn::StoreU(hn::Asinh(kFloats, hn::LoadU(kFloats, &values[i])), kFloats, &values[i]);
  }
  for (float& value : values.subspan(i)) value = std::asinh(value);
}

// The compiler vectorises these two for each instruction set.
void rectify_wide(std::span<WideRow> rows) {
  for (WideRow& row : rows) {
    for (float& cell : row) cell = cell > 0 ? cell : 0;
  }
}

void standardise_wide(std::span<const BFloat> values, float mean, float scale, WideRow& out) {
  for (size_t i = 0; i < values.size(); ++i) out[i] = (values[i] - mean) * scale;
}

float dot(std::span<const float> x, std::span<const float> y) {
  Strip sums;
  for (Vector& sum : sums) sum = hn::Zero(kFloats);
  size_t i = 0;
  while (i + kStripWidth <= x.size()) {
    for (Vector& sum : sums) {
      sum = hn::MulAdd(hn::LoadU(kFloats, &x[i]), hn::LoadU(kFloats, &y[i]), sum);
      i += kLanes;
    }
  }
  for (size_t v = 1; v < kStripVectors; ++v) sums[0] = hn::Add(sums[0], sums[v]);
  float total = hn::GetLane(hn::SumOfLanes(kFloats, sums[0]));
  for (; i < x.size(); ++i) total += x[i] * y[i];
  return total;
}

}  // namespace
}  // namespace genelace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace genelace {

HWY_EXPORT(multiply_dense);
HWY_EXPORT(multiply_sparse);
HWY_EXPORT(add_sparse);

HWY_EXPORT(compare_tile);
HWY_EXPORT(dot);
HWY_EXPORT(asinh_wide);
HWY_EXPORT(rectify_wide);
HWY_EXPORT(standardise_wide);

void multiply(StridedMatrix left, std::span<const WideRow> right, std::span<WideRow> out) {
  HWY_DYNAMIC_DISPATCH(multiply_dense)(left, right, out);
}

void multiply(const Graph& left, std::span<const WideRow> right, std::span<const GeneId> rows,
              std::span<WideRow> out) {
  HWY_DYNAMIC_DISPATCH(multiply_sparse)(left, right, rows, out);
}

void add_product(const Graph& left, std::span<const WideRow> right, std::span<const GeneId> rows,
                 std::span<WideRow> out) {
  HWY_DYNAMIC_DISPATCH(add_sparse)(left, right, rows, out);
}

void cells_reaching(std::span<const WideRow> tile, const WideRow& row_floors, const WideRow& column_floors,
                    std::span<uint64_t> bits) {
  HWY_DYNAMIC_DISPATCH(compare_tile)(tile, row_floors, column_floors, bits);
}

void apply_asinh(std::span<float> values) { HWY_DYNAMIC_DISPATCH(asinh_wide)(values); }

void rectify(std::span<WideRow> rows) { HWY_DYNAMIC_DISPATCH(rectify_wide)(rows); }

void standardise(std::span<const BFloat> values, float mean, float scale, WideRow& out) {
  HWY_DYNAMIC_DISPATCH(standardise_wide)(values, mean, scale, out);
}

float dot_product(std::span<const float> x, std::span<const float> y) {
  return HWY_DYNAMIC_DISPATCH(dot)(x, y);
}

}  // namespace genelace
#endif
