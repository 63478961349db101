// A value that is worked out when first asked for, from any thread.
#pragma once

#include <functional>
#include <mutex>
#include <optional>

namespace genelace {

template <typename Value>
class Lazy {
 public:
  explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}

  const Value& operator()() const {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_.emplace(make_());
    return *value_;
  }

 private:
  std::function<Value()> make_;
  mutable std::mutex mutex_;
  mutable std::optional<Value> value_;
};

}  // namespace genelace
