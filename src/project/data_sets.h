// The stages from a project's evidence files to calibrated data sets.
#pragma once

#include "core/progress.h"
#include "project/stages.h"
#include "reference/reference.h"

namespace genelace {

class Calibrator {
 public:
  /// Everything given must outlive it.
  Calibrator(const Reference& reference, const ScoredPairs& cross_hybridising, uint64_t seed, Stages& stages,
             Inputs& inputs);

  /// The one stage that a source has.
  StageOutput calibrate(const EvidenceSource& source) const;

  /// In the order of the sources, followed by the joined sets of each expression channel.
  std::vector<DataSet> calibrate_all(std::span<const EvidenceSource> sources, Progress& progress) const;

 private:
  DataSet calibrate_joined(const std::string& name, std::span<const StoredArrays> groups) const;

  const Reference* reference_;
  const ScoredPairs* cross_hybridising_;
  uint64_t seed_;
  Stages* stages_;
  Inputs* inputs_;
  std::string context_;  ///< A digest of all that a stage depends on, beside its own source.
};

}  // namespace genelace
