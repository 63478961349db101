#include "cli/output_guard.h"

#include <algorithm>

#include "genelace/build.h"
#include "genelace/common.h"
#include "genelace/project.h"

namespace genelace {

void refuse_to_replace_inputs(const std::vector<Option>& options) {
  std::vector<std::string> inputs;
  std::string output;
  Path project;
  for (const Option& option : options) {
    if (!option.choices.empty()) continue;
    if (is_any_of(option.flags, {"PROJECT", "SOURCE"})) project = *std::get<std::string*>(option.target);
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) {
      inputs.insert(inputs.end(), (*list)->begin(), (*list)->end());
    }
    if (auto* const* text = std::get_if<std::string*>(&option.target)) {
      (is_any_of(option.flags, {"-o,--output", "OUT"}) ? output : inputs.emplace_back()) = **text;
    }
  }
  std::error_code absent;
  if (!std::filesystem::is_regular_file(output, absent)) return;
  if (std::filesystem::is_regular_file(project_file_at(project))) {
    std::ranges::copy(files_of(read_project(project)), std::back_inserter(inputs));
  }
  for (const std::string& input : inputs) {
    const auto is_output = [&](const Path& path) {
      return !input.empty() && std::filesystem::equivalent(path, output, absent);
    };
    const auto is_inside = [&](auto name) { return is_output(Path(input) / name); };
    if (is_output(containing_file(input)) || std::ranges::any_of(result_file::kAll, is_inside) ||
        std::ranges::any_of(pathway_file::kAll, is_inside)) {
      throw UsageError(output, "this is one of the command's inputs; choose another output");
    }
  }
}

}  // namespace genelace
