#include "project/setup/draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/matrix.h"
#include "core/strings.h"
#include "formats/annotations/annotation_files.h"
#include "formats/text/text.h"
#include "project/file/project_file.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;
using enum FileRole;
using Files = std::vector<Recognised>;

std::string path_value(const Path& path, const Path& folder) {
  return toml_string(path.lexically_relative(folder).string());
}

std::vector<const Recognised*> with_role(const Files& files, FileRole role) {
  std::vector<const Recognised*> found;
  for (const Recognised& file : files) {
    if (file.role == role) found.push_back(&file);
  }
  return found;
}

const char* kind_of(FileRole role) {
  const std::map<FileRole, const char*> kinds{
      {kSeries, "expression"},           {kExpression, "expression"},
      {kProfiles, "profiles"},           {kInteractions, "interactions"},
      {kPurifications, "purifications"}, {kScores, "scores"},
      {kLiterature, "literature"},       {kMemberships, "sets"}};
  return kinds.contains(role) ? kinds.at(role) : nullptr;
}

/// The table whose name starts with the accession that the series gives.
const Recognised* platform_of(const Recognised& series, const Files& files) {
  std::string accession;
  LineReader lines(series.path);
  for (auto line = lines.next(); line && accession.empty() && !line->starts_with("!series_matrix_table");
       line = lines.next()) {
    const size_t start =
        line->starts_with("!Sample_platform_id") ? line->find("GPL") : std::string_view::npos;
    if (start != std::string_view::npos) {
      accession = to_lower(line->substr(start, line->find_first_not_of("0123456789", start + 3) - start));
    }
  }
  const auto platforms = with_role(files, kPlatform);
  const std::string study =
      bare_name(series.path).substr(0, bare_name(series.path).find_first_of("_-")) + "_family";
  for (const Recognised* platform : platforms) {
    const std::string name = to_lower(bare_name(platform->path)) + ' ';
    if ((!accession.empty() && name.starts_with(accession) && !is_digit(name[accession.size()])) ||
        bare_name(platform->path) == study) {
      return platform;
    }
  }
  return accession.empty() && platforms.size() == 1 ? platforms[0] : nullptr;
}

std::string comment(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return "# " + valid_utf8(text) + '\n';
}

std::string setting_line(const LayoutSetting& setting) {
  std::vector<std::string> values = setting.values;
  for (std::string& value : values) {
    const bool is_integer = all_digits(value) && !value.starts_with('0');
    if (!is_integer && setting.key != "transposed") value = toml_string(value);
  }
  return fmt::format("{} = {}{}", setting.key,
                     values.size() == 1 ? values[0] : '[' + join(values, ", ") + ']',
                     setting.remark.empty() ? "\n" : "  " + comment(setting.remark));
}

std::string why_unused(const Recognised& file) {
  if (file.role == kCells) {
    return fmt::format("{}; add it as expression, {}", file.description, kPoolingAdvice);
  }
  if (file.role == kDeletions) return "a contrast, which [[deletions]] takes for `genelace pathways`";
  if (file.role == kGmt) {
    return "gene sets; add them as evidence of kind \"sets\" only if they owe nothing to the reference";
  }
  if (file.role == kSeries) {
    return "a GEO series whose platform table (GPL) is not here, or is not named in it";
  }
  return file.description;
}

}  // namespace

bool is_evidence(const Recognised& file) { return kind_of(file.role) != nullptr; }

std::string draft_genes_and_reference(const FolderSurvey& survey, const Path& folder,
                                      const std::string& ontology_url) {
  const Files& files = survey.files;
  std::string text =
      "# A genelace project for the files of this folder. `genelace check` says how each is understood.\n\n";
  if (survey.names) {
    const Recognised& names = files[*survey.names];
    text += fmt::format("[genes]\nnames = {}  # {}\n", path_value(names.path, folder), names.description);
    std::vector<std::string> aliases(survey.aliases.size());
    std::ranges::transform(survey.aliases, aliases.begin(),
                           [&](const Path& path) { return path_value(path, folder); });
    text += aliases.empty() ? "\n" : fmt::format("aliases = [{}]\n\n", join(aliases, ", "));
  } else {
    text +=
        "# With no names file, the files must all call genes by the same names.\n# [genes]\n# names = "
        "\"genome.gff3\"\n\n";
  }
  const auto annotations = with_role(files, kAnnotations);
  const auto sets = with_role(files, kGmt);
  if (annotations.empty()) {
    return text + (sets.empty()
                       ? "# With no reference, the evidence is merged by rank and the links have no "
                         "probabilities.\n# [reference]\n# sets = \"pathways.gmt\"\n\n"
                       : fmt::format("[reference]\nsets = {}\n\n", path_value(sets[0]->path, folder)));
  }
  const auto size = [](const Recognised* file) { return fs::file_size(containing_file(file->path)); };
  const Recognised* best = std::ranges::max(annotations, {}, [&](const Recognised* file) {
    return std::tuple(file->description == kGaf, file->description != kTableOfTerms, size(file));
  });
  const auto ontologies = with_role(files, kOntology);
  if (ontologies.empty()) {
    text +=
        fmt::format("# Run `genelace fetch` for this.\n[[download]]\nurl = {}\npath = \"go-basic.obo\"\n\n",
                    toml_string(ontology_url));
  }
  return text + fmt::format("[reference]\nontology = {}\nannotations = {}  # {}\n\n",
                            ontologies.empty()
                                ? "\"go-basic.obo\""
                                : path_value(std::ranges::max(ontologies, {}, size)->path, folder),
                            path_value(best->path, folder), best->description);
}

std::string draft_evidence(const FolderSurvey& survey, const Path& folder, const std::string& draft_so_far) {
  const Files& files = survey.files;
  std::string text;
  StringMap<size_t> uses;
  for (const Recognised& file : files) ++uses[bare_name(file.path)];
  std::vector<std::string> literature;
  for (const Recognised& file : files) {
    const std::string path = path_value(file.path, folder);
    const Recognised* platform = file.role == kSeries ? platform_of(file, files) : nullptr;
    if (!is_evidence(file) || (file.role == kSeries && platform == nullptr) ||
        draft_so_far.find(path_value(containing_file(file.path), folder)) != std::string::npos) {
      continue;
    }
    if (file.role == kLiterature) {
      literature.push_back(path);
      continue;
    }
    text += fmt::format("[[evidence]]  {}kind = \"{}\"\npath = {}\n", comment(file.description),
                        kind_of(file.role), path);
    if (uses[bare_name(file.path)] > 1) text += "name = " + path + '\n';
    for (const LayoutSetting& setting : file.layout) text += setting_line(setting);
    if (!file.question.empty()) text += comment(file.question);
    if (platform) text += "platform = " + path_value(platform->path, folder) + '\n';
    text += '\n';
  }
  for (const auto& [name, kind, path] :
       {std::tuple("operons", "operons", survey.operons), {"families", "sets", survey.families}}) {
    if (!path.empty()) {
      text += fmt::format("[[evidence]]\nname = \"{}\"\nkind = \"{}\"\npath = {}\n\n", name, kind,
                          path_value(path, folder));
    }
  }
  if (!literature.empty()) {
    text += fmt::format("[[evidence]]\nkind = \"literature\"\npath = [{}]\n\n", join(literature, ", "));
  }

  const std::string used = draft_so_far + text;
  for (const Recognised& file : files) {
    const auto is_used = [&](const Path& path) {
      return used.find(path_value(path, folder)) != std::string::npos;
    };
    if (!is_used(file.path) && !is_used(containing_file(file.path))) {
      text += comment("Not used: " + file.path.lexically_relative(folder).string() + ": " + why_unused(file));
    }
  }
  return text;
}

}  // namespace genelace
