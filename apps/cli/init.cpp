// genelace init: a first project file.

#include <memory>

#include "cli/command.h"
#include "genelace/project.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

class InitCommand : public Command {
 public:
  std::string name() const override { return "init"; }
  std::string summary() const override {
    return "Write a project file for an organism, or for a folder's files";
  }

  std::vector<Option> options() override {
    return {{.flags = "DIR", .target = &folder_, .help = "The project's folder (default: this one)"},
            {"--organism", "NAME", &organism_, "One of the catalogue's, such as yeast, fly or human"},
            {"--catalogue", "FILE", &catalogue_, "Your own edition of the catalogue"},
            {.flags = "--show-catalogue",
             .target = &shows_catalogue_,
             .help = "Only print the built-in catalogue"}};
  }

  void run(Progress& progress) const override {
    if (shows_catalogue_) {
      write_file("", builtin_catalogue());
      return;
    }
    start_project(folder_, organism_, Catalogue(catalogue_), progress);
  }

 private:
  std::string folder_ = ".";
  std::string organism_;
  std::string catalogue_;
  bool shows_catalogue_ = false;
};

}  // namespace

std::unique_ptr<Command> init_command() { return std::make_unique<InitCommand>(); }

}  // namespace genelace
