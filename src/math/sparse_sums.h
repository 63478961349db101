// Sums over a few of many places, at a cost that does not grow with the places.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "math/graph.h"

namespace genelace {

class SparseSums {
 public:
  explicit SparseSums(size_t places) : sums_(places), touched_(places + 1) {}

  /// The amount is positive.
  void add(uint32_t place, float amount) { add_scaled(std::array{Neighbour{place, amount}}, 1); }

  void add_scaled(std::span<const Neighbour> row, float factor) {
    size_t count = count_;
    for (const auto [place, weight] : row) {
      touched_[count] = place;
      count += static_cast<size_t>(std::bit_cast<uint32_t>(sums_[place]) == 0);
      sums_[place] += factor * weight + kLeast;
    }
    count_ = count;
  }

  /// Hands over the sums, in the order in which they were begun, and starts again from nothing.
  void take(std::vector<Neighbour>& into) {
    into.resize(count_);
    for (size_t i = 0; i < count_; ++i) into[i] = {touched_[i], std::exchange(sums_[touched_[i]], 0)};
    count_ = 0;
  }

 private:
  static constexpr float kLeast = 1e-30F;  // A place that was touched must never look untouched.

  std::vector<float> sums_;
  std::vector<uint32_t> touched_;
  size_t count_ = 0;
};

}  // namespace genelace
