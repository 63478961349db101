// genelace check: how each input is understood.

#include <fmt/format.h>

#include <memory>

#include "cli/command.h"
#include "genelace/project.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

class CheckCommand : public Command {
 public:
  std::string name() const override { return "check"; }
  std::string summary() const override {
    return "Read every input of a project and say how it was understood";
  }

  std::vector<Option> options() override { return {project_argument(project_), output_option(output_)}; }

  void run(Progress& progress) const override {
    const Project project = read_project(project_);
    note_missing_downloads(project, progress);
    const std::vector<Finding> findings = check_project(project, progress);
    const auto if_counted = [](size_t count, size_t of) {
      return of > 0 ? std::optional(count) : std::nullopt;
    };
    std::vector<std::string> errors;
    TableWriter out(output_);
    out.row("entry", "file", "status", "format", "rows", "rows_used", "genes", "notes", "first_rows");
    for (const auto& [entry, input, notes, error] : findings) {
      const FileAccount& file = input.names.file;
      std::vector<std::string> remarks = file.sentences();
      if (input.names.outside > 0 && !file.skipped.contains(kNoncoding)) {
        remarks.push_back(fmt::format("skipped {} {}", counted(input.names.outside, "name"), kNoncoding));
      }
      remarks.insert(remarks.end(), notes.begin(), notes.end());
      if (!error.empty()) errors.push_back(error);
      out.row(entry, input.file, error.empty() ? "ok" : "error", file.format,
              if_counted(file.rows, file.rows), if_counted(file.rows_used(), file.rows),
              if_counted(input.names.genes(), input.names.matched),
              error.empty() ? join(remarks, "; ") : error, join(file.first_rows, "; "));
    }
    out.commit();
    for (const std::string& error : errors) progress.note(error);
    if (!errors.empty()) {
      throw Error(fmt::format("found {} {}", errors.size(), errors.size() == 1 ? "problem" : "problems"));
    }
    progress.note(fmt::format("all {} inputs can be read", findings.size()));
  }

 private:
  std::string project_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace genelace
