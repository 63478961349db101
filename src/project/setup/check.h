// Reading all of a project's inputs to see how they are understood.
#pragma once

#include <string>
#include <vector>

#include "core/progress.h"
#include "project/file/project_file.h"
#include "store/folder/input_record.h"

namespace genelace {

struct Finding {
  std::string entry;  ///< The section or data set.
  InputRecord input;  ///< Empty for an error.
  std::vector<std::string> notes;
  std::string error;
};

/// One for each file or failure. A failure hides nothing but the rest of its own data set.
std::vector<Finding> check_project(const Project& project, Progress& progress);

}  // namespace genelace
