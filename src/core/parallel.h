// Parallel loops on oneTBB. Callers write to slots that they own, so thread count never changes a result.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace genelace {

/// Runs `work` with at most this many threads; 0 means one for each processor. Once a stop is requested, its
/// loops throw Cancelled.
void with_threads(size_t threads, const std::function<void()>& work, const std::stop_token& stop = {});

/// The same, for a program that owns its process: the limit holds for all its threads, and may exceed the
/// processors.
void with_process_threads(size_t threads, const std::function<void()>& work);

/// Calls `body` for each index below `count`. If several calls throw, the lowest index's error is rethrown.
void parallel_for(size_t count, const std::function<void(size_t)>& body);
/// Calls `body(begin, end)` for consecutive ranges of `grain` indices.
void parallel_ranges(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body);

template <typename Make>
auto parallel_map(size_t count, const Make& make) {
  std::vector<decltype(make(size_t{}))> results(count);
  parallel_for(count, [&](size_t i) { results[i] = make(i); });
  return results;
}

inline void parallel_invoke(const std::vector<std::function<void()>>& tasks) {
  parallel_for(tasks.size(), [&](size_t i) { tasks[i](); });
}

size_t thread_count();
size_t thread_index();

/// Scratch space or a partial sum for each thread. A body that uses it must not start a parallel loop.
template <typename T>
class PerThread {
 public:
  explicit PerThread(std::function<T()> make = [] { return T{}; }) : make_(std::move(make)) {}

  T& local() {
    auto& slot = slots_[thread_index()].value;
    if (!slot) slot.emplace(make_());
    return *slot;
  }

  template <typename Visit>
  void for_each(const Visit& visit) {
    for (Slot& slot : slots_) {
      if (slot.value) visit(*slot.value);
    }
  }

 private:
  struct alignas(64) Slot {  // A cache line each.
    std::optional<T> value;
  };
  std::function<T()> make_;
  std::vector<Slot> slots_{thread_count()};
};

}  // namespace genelace
