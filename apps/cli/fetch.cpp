// genelace fetch: download the public files that a project names.
#include <memory>

#include "cli/command.h"
#include "genelace/project.h"

namespace genelace {
namespace {

class FetchCommand : public Command {
 public:
  std::string name() const override { return "fetch"; }
  std::string summary() const override { return "Download the public files that a project names"; }

  std::vector<Option> options() override {
    return {
        project_argument(project_),
        {.flags = "--update", .target = &update_, .help = "Fetch again those that are here and unedited"}};
  }

  void run(Progress& progress) const override { fetch_downloads(read_project(project_), update_, progress); }

 private:
  std::string project_;
  bool update_ = false;
};

}  // namespace

std::unique_ptr<Command> fetch_command() { return std::make_unique<FetchCommand>(); }

}  // namespace genelace
