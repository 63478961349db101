// A build as a Snakemake workflow.
#pragma once

#include <string>
#include <string_view>

#include "core/progress.h"
#include "project/stages/pipeline.h"

namespace genelace {

/// Its jobs are `genelace stage` for each data set and then `genelace build`, over one cache.
std::string snakefile_text(const Project& project, const BuildRequest& options, const Path& program);

/// A Snakemake profile that submits the jobs to Slurm.
std::string_view slurm_profile();

/// Writes both into a folder, or the first alone to a Snakefile or, for an empty path, to standard output.
void write_workflow(const Project& project, const BuildRequest& options, const Path& program,
                    const Path& output, Progress& progress);

}  // namespace genelace
