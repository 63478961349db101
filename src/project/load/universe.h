// The genes that a project is about.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "project/file/section.h"
#include "project/load/inputs.h"

namespace genelace {

struct Universe {
  GeneIndex genes;
  std::vector<InputRecord> inputs;
  std::vector<std::string> notes;
};

/// Those of the [genes] section's names file, or else all that `read_files` meets.
Universe load_universe(const Section& section, const std::function<void(Inputs&)>& read_files);

}  // namespace genelace
