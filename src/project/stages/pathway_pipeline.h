// A whole inference: from a project to signed pathways.
#pragma once

#include <cstdint>
#include <string>

#include "core/progress.h"
#include "project/file/project_file.h"
#include "store/pathways/pathway_study.h"

namespace genelace {

struct InferenceOptions {
  std::string method = "exact";  ///< Or "max-product".
  uint64_t seed = 1;
  size_t permutations = 19;
};

PathwayInference infer_pathways(const Project& project, const InferenceOptions& options, Progress& progress);

/// From a result folder; or from a project, which is then inferred with the usual options.
PathwayStudy open_pathways(const Path& source, Progress& progress);

}  // namespace genelace
