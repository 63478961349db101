// Where a build keeps what its stages make. This base class keeps it in memory, and reuses nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/progress.h"
#include "network/build/study.h"

namespace genelace {

/// A group of arrays that was not rejected, kept for joining.
struct StoredArrays {
  std::string channel;
  size_t width = 0;
  std::string blob;  ///< The same for equal matrices.
};

struct Calibrated {
  std::vector<DataSet> sets;
  std::vector<StoredArrays> arrays;
};

/// Its functions may be called from any thread.
class StageStore {
 public:
  virtual ~StageStore() = default;

  /// Gives all that the stages depend on, beside their own evidence.
  virtual void begin(const Study& /*study*/, const Reference& /*training*/, uint64_t /*seed*/) {}
  /// Every source has been read.
  virtual void end_reading(Progress& /*progress*/) {}

  virtual Calibrated calibrated(const Study& study, size_t source,
                                const std::function<Calibrated(const Source&)>& work) {
    return work(study.sources[source]);
  }
  virtual DataSet joined(const std::string& /*name*/, std::span<const StoredArrays> /*groups*/,
                         const std::function<DataSet()>& work) {
    return work();
  }

  virtual LinkList keep_links(const LinkList& links) { return links; }
  virtual StoredArrays keep_arrays(const std::string& channel, const Matrix& matrix);
  virtual Matrix arrays(const StoredArrays& stored);

 private:
  std::mutex mutex_;
  std::vector<Matrix> matrices_;
};

}  // namespace genelace
