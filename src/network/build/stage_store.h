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

/// The matrix of a data set that was not rejected, kept for joining and for the genes' profiles.
struct StoredArrays {
  std::string name;
  std::string channel;
  size_t width = 0;
  bool is_expression = true;
  std::string blob;  ///< The same for equal matrices.
};

/// Likewise, its papers or sets.
struct StoredGroups {
  std::string name;
  std::string channel;
  bool are_papers = false;
  std::vector<GeneList> groups;
};

struct Calibrated {
  std::vector<DataSet> sets;
  std::vector<StoredArrays> arrays;
  std::vector<StoredGroups> groups;
};

/// Its functions may be called from any thread.
class StageStore {
 public:
  virtual ~StageStore() = default;

  /// Gives all that the stages depend on, beside their own evidence.
  virtual void begin(const Study& /*study*/, const Reference& /*training*/, const BuildOptions& /*options*/) {
  }
  /// Every source has been read.
  virtual void end_reading(Progress& /*progress*/) {}

  virtual Calibrated calibrated(const Study& study, size_t source,
                                const std::function<Calibrated(const Source&)>& work) {
    return work(study.sources[source]);
  }
  virtual Calibrated joined(const std::string& /*name*/, std::span<const StoredArrays> /*groups*/,
                            const std::function<Calibrated()>& work) {
    return work();
  }

  virtual LinkList keep_links(const LinkList& links) { return links; }
  /// Returns its blob.
  virtual std::string keep_matrix(const Matrix& matrix);
  virtual Matrix matrix(const std::string& blob);

 private:
  std::mutex mutex_;
  std::vector<Matrix> matrices_;
};

}  // namespace genelace
