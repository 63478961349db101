#include "project/setup/start.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/error.h"
#include "project/setup/draft.h"
#include "system/byte_stream.h"
#include "system/output.h"

namespace genelace {
namespace {

FolderSurvey survey(const Path& folder, Progress& progress) {
  if (!std::filesystem::is_directory(folder)) {
    throw Error(folder, "there is no such folder; name one that holds your data, or name an organism");
  }
  FolderSurvey found = survey_folder(folder);
  for (const auto& [path, role, description, layout, question] : found.files) {
    progress.note(fmt::format("{}: {}{}", path.lexically_relative(folder).string(),
                              role == FileRole::kUnknown ? "not recognised: " : "", description));
  }
  return found;
}

}  // namespace

void start_project(const Path& folder, const std::string& organism, const Catalogue& catalogue,
                   Progress& progress) {
  const UnpackedArchives archives;
  const Path project = folder / "genelace.toml";
  if (std::filesystem::exists(project)) {
    throw Error(project, "this exists, and is left alone; move it away to start again");
  }

  std::string text = organism.empty() ? "" : catalogue.project_text(organism) + '\n';
  const FolderSurvey found =
      organism.empty() || std::filesystem::exists(folder) ? survey(folder, progress) : FolderSurvey();
  if (organism.empty()) {
    if (std::ranges::none_of(found.files, is_evidence)) {
      throw Error(folder, "found no evidence here; add data files, or name an organism");
    }
    text = draft_genes_and_reference(found, folder, catalogue.ontology_url());
  }
  text += draft_evidence(found, folder, text);
  std::filesystem::create_directories(folder);
  write_file(project, text);
  progress.note(fmt::format("wrote {}; next: genelace {} {}", project.string(),
                            text.find("[[download]]") == std::string::npos ? "check" : "fetch",
                            folder.string()));
}

}  // namespace genelace
