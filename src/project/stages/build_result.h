// From a project to a result folder, which is itself a stage in the cache.
#pragma once

#include "project/stages/pipeline.h"
#include "store/network/build_record.h"

namespace genelace {

/// An empty `cache_folder` keeps nothing between builds.
void build_result(const Project& project, const BuildRequest& options, const Path& folder,
                  const Path& cache_folder, Progress& progress);

/// The same build, kept in memory.
BuildRecord build_project(const Project& project, const BuildRequest& options, const Path& cache_folder,
                          Progress& progress);

/// Puts one data set's stage in the cache or, with no name, only what all of them need.
void run_stage(const Project& project, const BuildRequest& options, const std::string& data_set,
               const Path& cache_folder, Progress& progress);

}  // namespace genelace
