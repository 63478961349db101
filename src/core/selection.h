// Choosing the largest of some numbers, which the scorers do millions of times.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

namespace genelace {

/// Moves the `count` largest to the front, in no order. It partitions without branches, since a processor
/// cannot predict them here.
template <typename Value, typename Key = std::identity>
void keep_largest(std::span<Value> values, size_t count, const Key& key = {}) {
  const auto move_to_front = [&](const auto& is_wanted) {
    size_t front = 0;
    for (Value& value : values) {
      const Value moved = value;
      value = values[front];
      values[front] = moved;
      front += static_cast<size_t>(is_wanted(std::invoke(key, moved)));
    }
    return front;
  };
  while (count > 0 && count < values.size()) {
    const auto first = std::invoke(key, values.front());
    const auto last = std::invoke(key, values.back());
    const auto pivot =
        std::clamp(std::invoke(key, values[values.size() / 2]), std::min(first, last), std::max(first, last));
    size_t front = move_to_front([&](auto value) { return value > pivot; });
    if (front == 0) {
      front = move_to_front([&](auto value) { return !(value < pivot); });
      if (front >= count) return;
    }
    if (front >= count) {
      values = values.first(front);
    } else {
      values = values.subspan(front);
      count -= front;
    }
  }
}

}  // namespace genelace
