// genelace init: a first project file.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/command.h"
#include "core/error.h"
#include "project/setup/catalogue.h"
#include "project/setup/draft.h"
#include "system/output.h"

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
    const Path folder(folder_);
    const Path project = folder / "genelace.toml";
    if (std::filesystem::exists(project)) {
      throw Error(project, "this exists, and is left alone; move it away to start again");
    }
    const Catalogue catalogue(catalogue_);
    std::string text = organism_.empty() ? "" : catalogue.project_text(organism_) + '\n';
    const FolderSurvey found =
        organism_.empty() || std::filesystem::exists(folder) ? survey(folder, progress) : FolderSurvey();
    if (organism_.empty()) {
      if (std::ranges::none_of(found.files, is_evidence)) {
        throw Error(folder, "found no evidence here; add data files, or give --organism");
      }
      text = draft_genes_and_reference(found, folder, catalogue.ontology_url());
    }
    text += draft_evidence(found, folder, text);
    std::filesystem::create_directories(folder);
    write_file(project, text);
    progress.note(fmt::format("wrote {}; next: genelace {} {}", project.string(),
                              text.find("[[download]]") == std::string::npos ? "check" : "fetch", folder_));
  }

 private:
  static FolderSurvey survey(const Path& folder, Progress& progress) {
    if (!std::filesystem::is_directory(folder)) {
      throw Error(folder, "there is no such folder; name one that holds your data, or give --organism");
    }
    FolderSurvey found = survey_folder(folder);
    for (const auto& [path, role, description, layout, question] : found.files) {
      progress.note(fmt::format("{}: {}{}", path.lexically_relative(folder).string(),
                                role == FileRole::kUnknown ? "not recognised: " : "", description));
    }
    return found;
  }

  std::string folder_ = ".";
  std::string organism_;
  std::string catalogue_;
  bool shows_catalogue_ = false;
};

}  // namespace

std::unique_ptr<Command> init_command() { return std::make_unique<InitCommand>(); }

}  // namespace genelace
