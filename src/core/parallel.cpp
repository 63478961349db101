#include "core/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <utility>

#include "core/error.h"

namespace genelace {

namespace {

/// That of the call which this thread is working for.
thread_local const std::stop_token* current_stop = nullptr;

class StopScope {
 public:
  explicit StopScope(const std::stop_token* stop) : outer_(std::exchange(current_stop, stop)) {}
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope() { current_stop = outer_; }

 private:
  const std::stop_token* outer_;
};

}  // namespace

void with_threads(size_t threads, const std::function<void()>& work, const std::stop_token& stop) {
  const size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  tbb::task_arena(static_cast<int>(threads == 0 ? allowed : std::min(threads, allowed))).execute([&] {
    const StopScope scope(&stop);
    work();
  });
}

void with_process_threads(size_t threads, const std::function<void()>& work) {
  constexpr size_t kMaxThreads = 1024;
  const size_t count = threads == 0 ? tbb::info::default_concurrency() : std::min(threads, kMaxThreads);
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, count);
  with_threads(count, work);
}

void parallel_for(size_t count, const std::function<void(size_t)>& body) {
  std::mutex mutex;
  std::atomic<size_t> first_failed = count;
  std::exception_ptr error;
  const std::stop_token* stop = current_stop;
  const auto guarded = [&](size_t i) {
    if (i > first_failed) return;
    try {
      if (stop != nullptr && stop->stop_requested()) throw Cancelled();
      const StopScope scope(stop);
      body(i);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (i > first_failed) return;
      first_failed = i;
      error = std::current_exception();
    }
  };
  // Isolation keeps a waiting thread from taking on another outer task, and that task's memory.
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(size_t{0}, count, guarded, tbb::simple_partitioner()); });
  if (error) std::rethrow_exception(error);
}

void parallel_ranges(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body) {
  parallel_for((count + grain - 1) / grain,
               [&](size_t i) { body(i * grain, std::min(count, (i + 1) * grain)); });
}

size_t thread_count() { return tbb::this_task_arena::max_concurrency(); }

size_t thread_index() { return std::max(0, tbb::this_task_arena::current_thread_index()); }

}  // namespace genelace
