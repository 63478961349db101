// What `build`, `stage` and `workflow` share: the options that decide a network, and where the cache is.
#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "genelace/project.h"

namespace genelace {

struct BuildArguments {
  /// The project argument, the command's `own` options, and then these.
  std::vector<Option> options(const std::vector<Option>& own);
  /// An error if they contradict each other.
  const BuildRequest& checked() const;

  std::string project;
  BuildRequest chosen;
};

inline Option cache_option(std::string& folder) {
  return {"--cache", "DIR", &folder, "Keep finished stages here (default: $XDG_CACHE_HOME/genelace)"};
}

}  // namespace genelace
