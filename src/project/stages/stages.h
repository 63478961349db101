// Running a stage of a build, or taking its output from the cache.
#pragma once

#include <atomic>
#include <functional>

#include "project/stages/fingerprint.h"
#include "project/stages/stored.h"

namespace genelace {

class Stages {
 public:
  /// An empty path keeps nothing between builds.
  explicit Stages(const Path& cache_folder) : cache_(cache_folder) {}

  const Cache& cache() const { return cache_; }
  size_t reused() const { return reused_; }
  size_t total() const { return total_; }

  /// `work` reads through inputs of its own, whose records and notes are stored too, and passed on to
  /// `inputs`.
  StageOutput run(const Fingerprint& fingerprint, Inputs& inputs,
                  const std::function<StageOutput(Inputs&)>& work);

 private:
  Cache cache_;
  std::atomic<size_t> reused_ = 0;
  std::atomic<size_t> total_ = 0;
};

}  // namespace genelace
