// Writing a first project file.
#pragma once

#include <string>
#include "core/progress.h"
#include "project/setup/catalogue.h"

namespace genelace {

/// For the folder's files, and for the catalogue's downloads if an organism is named.
void start_project(const Path& folder, const std::string& organism, const Catalogue& catalogue,
                   Progress& progress);

}  // namespace genelace
