// A project's [[download]] entries.
#pragma once

#include "core/progress.h"
#include "project/file/project_file.h"

namespace genelace {

/// Downloads the files that are missing, or all with `update`, and records their checksums beside the
/// project. One failure does not stop the rest; it is an error at the end.
void fetch_downloads(const Project& project, bool update, Progress& progress);

/// Says so if some have not been fetched.
void note_missing_downloads(const Project& project, Progress& progress);

}  // namespace genelace
