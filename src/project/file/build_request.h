// What a user asks of a build, in words, and the options that those and the project's settings stand for.
#pragma once

#include <string>
#include <vector>

#include "network/build/options.h"
#include "project/file/project_file.h"

namespace genelace {

struct BuildRequest {
  std::string method{name_of(BuildOptions().method)};
  std::string hold_out;              ///< A list of genes whose annotations no step may see.
  std::vector<std::string> without;  ///< Parts of the learned model to switch off.
  size_t seed = 1;
  std::string held_out_names;  ///< The list itself, in place of a file.
};

std::vector<std::string> build_methods();
std::vector<std::string> learned_parts();

NetworkLimits network_limits(const Section& section);
/// All but the model, which is a file.
MagicOptions magic_options(const Section& section);
BuildOptions build_options(const BuildRequest& request, const Project& project);

}  // namespace genelace
