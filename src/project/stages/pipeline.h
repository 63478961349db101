// From a project to a study, and from that to its build.
#pragma once

#include <span>

#include "project/file/build_request.h"
#include "project/load/universe.h"
#include "project/stages/cached_stages.h"
#include "store/network/build_record.h"

namespace genelace {

/// Making one reads the genes and the reference, which all stages need. Everything given must outlive it.
class Pipeline {
 public:
  Pipeline(const Project& project, std::span<const EvidenceSource> sources, const BuildRequest& request,
           Stages& stages, Progress& progress);

  /// Only fills the cache.
  void run_stage(size_t source) { prepare_source(study_, source, options_, store_); }

  /// Call it once. The data sets' links stay in the cache.
  BuildRecord finish();

 private:
  BuildOptions options_;
  Progress* progress_;
  EvidenceReader reader_;
  Universe universe_;
  Inputs inputs_{&universe_.genes};
  CachedStages store_;
  Study study_;
};

}  // namespace genelace
