// The stages from a study's sources to calibrated data sets.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "math/dense.h"
#include "network/build/stage_store.h"

namespace genelace {

/// Curves and rules that are fitted to so few pairs do worse than none.
inline bool is_too_small_to_fit(const Reference& training) { return training.positives() < 300; }

class Calibrator {
 public:
  /// Everything given must outlive it.
  Calibrator(const Study& study, const Reference& training, const BuildOptions& options, StageStore& store);

  /// The one stage that a source has.
  Calibrated calibrate(size_t source) const;

  /// The sets are in the order of the sources, followed by the joined sets of each expression channel. Arrays
  /// and
  /// groups are those of the sets that have links.
  Calibrated calibrate_all(Progress& progress) const;

 private:
  const Reference& guide() const { return is_too_small_to_fit(*training_) ? no_labels_ : *training_; }
  DataSet calibrate_arrays(const ArrayGroup& group) const;
  DataSet calibrate_rows(const std::string& name, const std::string& channel, const Dense& rows,
                         size_t samples) const;
  Calibrated calibrate_joined(const std::string& name, std::span<const StoredArrays> groups) const;

  const Study* study_;
  const Reference* training_;
  Reference no_labels_;
  const BuildOptions* options_;
  StageStore* store_;
};

}  // namespace genelace
