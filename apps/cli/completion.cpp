// genelace completion: a script that completes commands, options and their values in the shell.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <memory>

#include "cli/command.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

/// The words that may follow each command, and each of its options that has choices.
std::map<std::string, std::vector<std::string>> words_after() {
  std::map<std::string, std::vector<std::string>> next;
  for (const auto& command : all_commands()) {
    const std::string name = command->name();
    const size_t space = name.find(' ');
    std::vector<std::string>& top = next[""];
    if (top.empty() || top.back() != name.substr(0, space)) top.push_back(name.substr(0, space));
    if (space != std::string::npos) next[name.substr(0, space)].push_back(name.substr(space + 1));
    next[name + " -"] = {"--threads", "--help"};
    for (const Option& option : command->options()) {
      if (!option.flags.starts_with('-')) continue;
      const std::string flag(split(option.flags, ',').back());
      next[name + " -"].push_back(flag);
      if (!option.choices.empty()) next[fmt::format("{} {}", name, flag)] = option.choices;
    }
  }
  return next;
}

std::string bash_script() {
  std::string cases;
  for (const auto& [context, words] : words_after()) {
    cases += fmt::format("    '{}') words='{}' ;;\n", context, fmt::join(words, " "));
  }
  return fmt::format(R"sh(_genelace() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} context='' words='' depth=1
  [[ ${{COMP_WORDS[1]}} == pathways ]] && depth=2
  if ((COMP_CWORD <= depth)); then
    context=${{COMP_WORDS[*]:1:COMP_CWORD-1}}
  elif [[ $current == -* ]]; then
    context="${{COMP_WORDS[*]:1:depth}} -"
  else
    context="${{COMP_WORDS[*]:1:depth}} ${{COMP_WORDS[COMP_CWORD-1]}}"
  fi
  case $context in
{}  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _genelace genelace
)sh",
                     cases);
}

class CompletionCommand : public Command {
 public:
  std::string name() const override { return "completion"; }
  std::string summary() const override { return "Print a script for the shell's tab completion"; }
  std::vector<Option> options() override {
    return {{"SHELL", "", &shell_, "The shell", false, {"bash", "zsh"}}, output_option(output_)};
  }

  void run(Progress& /*progress*/) const override {
    write_file(output_,
               (shell_ == "zsh" ? "autoload -U +X compinit bashcompinit && compinit && bashcompinit\n" : "") +
                   bash_script());
  }

 private:
  std::string shell_ = "bash";
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> completion_command() { return std::make_unique<CompletionCommand>(); }

}  // namespace genelace
