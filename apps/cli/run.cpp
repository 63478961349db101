#include "cli/run.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <sys/resource.h>
#include <algorithm>
#include <cmath>
#include <csignal>
#include <memory>

#include "cli/command.h"
#include "cli/output_guard.h"
#include "cli/signals.h"
#include "cli/terminal.h"

namespace genelace {
namespace {

constexpr int kFailure = 1;
constexpr int kWrongUsage = 2;

/// So that the links of thousands of data sets can stay open in the cache.
void allow_many_open_files() {
  constexpr rlim_t kEnough = 1U << 16U;
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, kEnough));
  setrlimit(RLIMIT_NOFILE, &limit);
}

/// CLI11's own range check would let "-1" wrap round, and reads "010" as octal.
CLI::Validator in_range(const Option& option, bool whole) {
  return {[=](std::string& text) {
            double value = 0;
            const bool valid =
                CLI::detail::lexical_cast(text, value) && (!whole || value == std::floor(value));
            if (!valid || std::isnan(value) || value < option.least || value > option.most) {
              return fmt::format("{} is not a {}number from {} to {}", in_quotes(text), whole ? "whole " : "",
                                 option.least, option.most);
            }
            if (whole) text = fmt::format("{:.0f}", value);
            return std::string();
          },
          ""};
}

void add_option(CLI::App& app, const Option& option) {
  std::visit(
      [&]<typename Value>(Value* target) {
        if constexpr (std::is_same_v<Value, bool>) {
          app.add_flag(option.flags, *target, option.help);
        } else {
          CLI::Option* added = app.add_option(option.flags, *target, option.help);
          added->type_name(option.value_name)->required(option.required);
          if constexpr (std::is_arithmetic_v<Value>) {
            added->transform(in_range(option, std::is_integral_v<Value>));
            if (*target != 0 && *target <= option.most) added->capture_default_str();
          }
          if (!option.choices.empty()) added->transform(CLI::IsMember(option.choices, CLI::ignore_case));
          if (!option.choices.empty() && std::is_same_v<Value, std::string>) added->capture_default_str();
        }
      },
      option.target);
}

CLI::App* add_parser(CLI::App& app, const Command& command) {
  const std::string name = command.name();
  const size_t space = name.find(' ');
  if (space == std::string::npos) return app.add_subcommand(name, command.summary());
  const std::string group = name.substr(0, space);
  const auto groups = app.get_subcommands([&](CLI::App* other) { return other->get_name() == group; });
  CLI::App* parent = groups.empty()
                         ? app.add_subcommand(group, std::string(kPathwaysSummary))->require_subcommand(1)
                         : groups[0];
  return parent->add_subcommand(name.substr(space + 1), command.summary());
}

void require_known_command(const CLI::App& app, std::span<const char* const> words) {
  const CLI::App* level = &app;
  for (const std::string word : words) {
    std::vector<std::string> names;
    for (const CLI::App* command : level->get_subcommands({})) names.push_back(command->get_name());
    if (names.empty() || word.starts_with('-')) return;
    if (std::ranges::find(names, word) == names.end()) {
      throw UsageError("unknown command " + in_quotes(word) + suggestion(word, names));
    }
    level = level->get_subcommand(word);
  }
}

int run(int argc, const char* const* argv) {
  CLI::App app("genelace: probabilistic gene networks from functional-genomics data", "genelace");
  app.set_version_flag("--version", "genelace " + program_version());
  app.require_subcommand(0, 1);
  const auto commands = all_commands();
  size_t threads = 0;
  std::vector<CLI::App*> parsers;
  for (const auto& command : commands) {
    CLI::App& parser = *parsers.emplace_back(add_parser(app, *command));
    for (const Option& option : command->options()) add_option(parser, option);
    add_option(parser, {.flags = "--threads",
                        .value_name = "N",
                        .target = &threads,
                        .help = "Threads to use (default: all processors)",
                        .most = 1024});
  }
  require_known_command(app, std::span(argv, argc).subspan(1));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + " (see --help)");
  }

  for (size_t i = 0; i < commands.size(); ++i) {
    if (!parsers[i]->parsed()) continue;
    const auto& command = commands[i];
    refuse_to_replace_inputs(command->options());
    Terminal terminal;
    with_process_threads(threads, [&] { command->run(terminal); });
    return 0;
  }
  fmt::print(stderr, "{}", app.help());
  return kWrongUsage;
}

}  // namespace

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make : {init_command,
                          fetch_command,
                          check_command,
                          build_command,
                          evaluate_command,
                          rank_command,
                          annotate_command,
                          modules_command,
                          groups_command,
                          enrich_command,
                          why_command,
                          vectors_command,
                          serve_command,
                          pathways_infer_command,
                          pathways_design_command,
                          pathways_simulate_command,
                          pathways_coherence_command,
                          correlate_command,
                          convert_command,
                          workflow_command,
                          stage_command,
                          simulate_command,
                          completion_command}) {
    commands.push_back(make());
  }
  return commands;
}

int run_command_line(int argc, const char* const* argv) {
  clean_up_on_signals();
  allow_many_open_files();
  std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit then gives an error, like a full disk.
  try {
    return run(argc, argv);
  } catch (const UsageError& error) {
    fmt::print(stderr, "genelace: {}\n", error.what());
    return kWrongUsage;
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "genelace: out of memory\n");
  } catch (const std::exception& error) {
    fmt::print(stderr, "genelace: {}\n", error.what());
  }
  return kFailure;
}

}  // namespace genelace
