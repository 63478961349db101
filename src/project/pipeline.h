// A whole build: from a project to a network.
#pragma once

#include <string>

#include "core/progress.h"
#include "project/project_file.h"
#include "result/build.h"

namespace genelace {

struct BuildOptions {
  std::string method;
  Path hold_out;                     ///< A list of genes whose annotations no step may see.
  std::vector<std::string> without;  ///< Parts of the learned model to switch off.
  uint64_t seed = 1;
};

NetworkLimits network_limits(const Section& section);

Build build_network(const Project& project, const BuildOptions& options, Progress& progress);

}  // namespace genelace
