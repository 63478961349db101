#include "math/nearest_rows.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/parallel.h"
#include "core/random.h"
#include "core/selection.h"

namespace genelace {
namespace {

constexpr size_t kPanelsInBand = 4;  // Row panels that share each column panel while it is in cache.

/// One thread's best so far.
class Shortlists {
 public:
  Shortlists(size_t rows, size_t count)
      : count_(count),
        rows_(rows),
        floors_((rows + kWidth - 1) / kWidth),
        lengths_(rows),
        entries_(rows * 2 * count) {
    for (WideRow& floors : floors_) floors.fill(std::numeric_limits<float>::min());
  }

  void add_tile(std::span<const WideRow> tile, size_t row_panel, size_t column_panel) {
    std::array<uint64_t, kWidth> bits{};
    cells_reaching(tile, floors_[row_panel], floors_[column_panel], bits);
    for (size_t i = 0; i < kWidth; ++i) {
      for (; bits[i] != 0; bits[i] &= bits[i] - 1) {
        const size_t j = std::countr_zero(bits[i]);
        const size_t a = row_panel * kWidth + i;
        const size_t b = column_panel * kWidth + j;
        if (a >= b || b >= rows_) continue;
        add(a, b, tile[i][j]);
        add(b, a, tile[i][j]);
      }
    }
  }

  /// Positive floats order as their bits do, so an entry is one integer that sorts quickly.
  std::span<const uint64_t> entries(size_t row) const { return {&entries_[row * 2 * count_], lengths_[row]}; }
  static Neighbour unpack(size_t row, uint64_t entry) {
    return {static_cast<GeneId>(entry ^ Random::mix(row)),
            std::bit_cast<float>(static_cast<uint32_t>(entry >> 32U))};
  }

 private:
  void add(size_t row, size_t other, float value) {
    float& floor = floors_[row / kWidth][row % kWidth];
    if (!(value >= floor)) return;
    uint64_t* list = &entries_[row * 2 * count_];
    list[lengths_[row]++] =
        uint64_t{std::bit_cast<uint32_t>(value)} << 32U | static_cast<uint32_t>(other ^ Random::mix(row));
    if (lengths_[row] < 2 * count_) return;
    keep_largest(std::span(list, 2 * count_), count_);
    lengths_[row] = count_;
    floor = unpack(row, *std::min_element(list, list + count_)).weight;
  }

  size_t count_;
  size_t rows_;
  std::vector<WideRow> floors_;
  std::vector<uint32_t> lengths_;
  std::vector<uint64_t> entries_;
};

}  // namespace

std::vector<std::vector<Neighbour>> nearest_rows(const Dense& rows, size_t count) {
  std::vector<std::vector<Neighbour>> nearest(rows.height);
  if (rows.width == 0) return nearest;
  const auto panels = parallel_map((rows.height + kWidth - 1) / kWidth, [&](size_t i) {
    std::vector<WideRow> panel(rows.width);
    copy_panel(rows.view().transposed(), 0, i * kWidth, panel);
    return panel;
  });
  PerThread<Shortlists> shortlists([&] { return Shortlists(rows.height, count); });
  parallel_ranges(panels.size(), kPanelsInBand, [&](size_t begin, size_t end) {
    std::array<WideRow, kWidth> tile;
    for (size_t column = begin; column < panels.size(); ++column) {
      for (size_t row = begin; row < std::min(end, column + 1); ++row) {
        multiply({panels[row][0].data(), 1, kWidth}, panels[column], tile);
        shortlists.local().add_tile(tile, row, column);
      }
    }
  });
  parallel_ranges(rows.height, kWidth, [&](size_t begin, size_t end) {
    for (size_t row = begin; row < end; ++row) {
      std::vector<uint64_t> entries;
      shortlists.for_each(
          [&](const Shortlists& own) { std::ranges::copy(own.entries(row), std::back_inserter(entries)); });
      keep_largest(std::span(entries), count);
      entries.resize(std::min(count, entries.size()));
      std::ranges::sort(entries, std::greater());
      for (const uint64_t entry : entries) nearest[row].push_back(Shortlists::unpack(row, entry));
    }
  });
  return nearest;
}

}  // namespace genelace
