// A constant array that is cheap to copy, whether it lies in memory or in a mapped file.
#pragma once

#include <memory>
#include <span>
#include <vector>

namespace genelace {

template <typename T>
class SharedArray : public std::span<const T> {
 public:
  SharedArray() = default;
  explicit SharedArray(std::vector<T> values)
      : SharedArray(std::make_shared<const std::vector<T>>(std::move(values))) {}
  SharedArray(std::span<const T> values, std::shared_ptr<const void> owner)
      : std::span<const T>(values), owner_(std::move(owner)) {}

 private:
  explicit SharedArray(const std::shared_ptr<const std::vector<T>>& values) : SharedArray(*values, values) {}

  std::shared_ptr<const void> owner_;
};

}  // namespace genelace
