// A value that is worked out when first asked for, from any thread.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

namespace genelace {

template <typename Value>
class Lazy {
 public:
  explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}

  const Value& operator()() const {
    const std::scoped_lock lock(mutex_);
    if (!value_) {
      value_.reset(new Value(make_()));  // NOLINT(modernize-make-unique): the value need not be movable
    }
    return *value_;
  }

 private:
  std::function<Value()> make_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const Value> value_;
};

}  // namespace genelace
