// A build as a Snakemake workflow.
#pragma once

#include "core/progress.h"
#include "project/file/build_request.h"

namespace genelace {

/// Writes a Snakefile and a Slurm profile into a folder, or the first alone to a Snakefile or, for an empty
/// path, to standard output.
void write_workflow(const Project& project, const BuildRequest& options, const Path& program,
                    const Path& output, Progress& progress);

}  // namespace genelace
