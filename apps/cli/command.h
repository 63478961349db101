// How a command describes itself. Only run.cpp knows the option parser, whose header is slow to compile.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "genelace/common.h"

namespace genelace {

struct Option {
  std::string flags;  ///< "-o,--output", or a name in capitals for a positional argument.
  std::string value_name;
  std::variant<std::string*, std::vector<std::string>*, size_t*, double*, bool*> target;
  std::string help;
  bool required = false;
  std::vector<std::string> choices;
  double least = 0;
  double most = 1e15;
};

class Command {
 public:
  virtual ~Command() = default;

  /// Two words put it in a group of commands.
  virtual std::string name() const = 0;
  virtual std::string summary() const = 0;
  /// Each points at the member that receives it.
  virtual std::vector<Option> options() = 0;
  virtual void run(Progress& progress) const = 0;
};

inline Option output_option(std::string& path) {
  return {"-o,--output", "FILE", &path, "Write here instead of to standard output"};
}
inline Option result_argument(std::string& folder) {
  return {.flags = "DIR", .target = &folder, .help = "A result folder", .required = true};
}
inline Option project_argument(std::string& file) {
  return {.flags = "PROJECT", .target = &file, .help = "A project file, or one matrix", .required = true};
}
inline Option pathways_argument(std::string& source) {
  return {.flags = "SOURCE",
          .target = &source,
          .help = "A folder that `pathways infer` wrote, or a project file",
          .required = true};
}
inline Option seed_option(size_t& seed) { return {"--seed", "N", &seed, "Seed of the random numbers"}; }

/// Of the one group of commands.
inline constexpr std::string_view kPathwaysSummary =
    "Explain deletion profiles by signed physical paths, and plan the next";

/// In the order that --help lists them.
std::vector<std::unique_ptr<Command>> all_commands();

std::unique_ptr<Command> annotate_command();
std::unique_ptr<Command> build_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> completion_command();
std::unique_ptr<Command> convert_command();
std::unique_ptr<Command> correlate_command();
std::unique_ptr<Command> enrich_command();
std::unique_ptr<Command> evaluate_command();
std::unique_ptr<Command> fetch_command();
std::unique_ptr<Command> groups_command();
std::unique_ptr<Command> init_command();
std::unique_ptr<Command> modules_command();
std::unique_ptr<Command> pathways_coherence_command();
std::unique_ptr<Command> pathways_design_command();
std::unique_ptr<Command> pathways_infer_command();
std::unique_ptr<Command> pathways_simulate_command();
std::unique_ptr<Command> rank_command();
std::unique_ptr<Command> serve_command();
std::unique_ptr<Command> simulate_command();
std::unique_ptr<Command> stage_command();
std::unique_ptr<Command> vectors_command();
std::unique_ptr<Command> why_command();
std::unique_ptr<Command> workflow_command();

}  // namespace genelace
