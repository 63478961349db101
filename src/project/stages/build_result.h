// From a project to a result folder, which is itself a stage in the cache.
#pragma once

#include "project/stages/pipeline.h"

namespace genelace {

/// An empty `cache_folder` keeps nothing between builds.
void build_result(const Project& project, const BuildRequest& options, const Path& folder,
                  const Path& cache_folder, Progress& progress);

}  // namespace genelace
