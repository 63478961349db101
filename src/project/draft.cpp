#include "project/draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/error.h"
#include "core/parallel.h"
#include "core/strings.h"
#include "io/annotation_files.h"
#include "io/text.h"
#include "project/project_file.h"
#include "result/layout.h"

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
      {kSeries, "expression"},         {kExpression, "expression"},       {kProfiles, "profiles"},
      {kInteractions, "interactions"}, {kPurifications, "purifications"}, {kScores, "scores"},
      {kLiterature, "literature"}};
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
  for (const Recognised* platform : platforms) {
    const std::string name = to_lower(bare_name(platform->path)) + ' ';
    if (name.starts_with(accession) && !is_digit(name[accession.size()])) return platform;
  }
  return accession.empty() && platforms.size() == 1 ? platforms[0] : nullptr;
}

std::string comment(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return "# " + valid_utf8(text) + '\n';
}

std::string why_unused(const Recognised& file) {
  if (file.role == kDeletions) return "a contrast, which [[deletions]] takes for `genelace pathways`";
  if (file.role == kSets) {
    return "gene sets; add them as evidence of kind \"sets\" only if they owe nothing to the reference";
  }
  if (file.role == kSeries) return "a GEO series whose platform table (GPL) is not here";
  return file.description;
}

}  // namespace

bool is_evidence(const Recognised& file) { return kind_of(file.role) != nullptr; }

Files survey_folder(const Path& folder) {
  constexpr size_t kMaxFiles = 50'000;
  std::vector<Path> paths;
  Files damaged;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
       entry != end(entry); ++entry) {
    const Path& path = entry->path();
    std::error_code unreadable;
    if (path.filename().string().starts_with('.') || fs::exists(path / result_file::kModel, unreadable)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(unreadable)) {
      try {
        std::ranges::move(expand_glob(path.parent_path(), path.filename()), std::back_inserter(paths));
      } catch (const Error& error) {
        damaged.push_back({path, kUnknown, error.cause()});
      }
    }
    if (paths.size() > kMaxFiles) {
      throw Error(folder, "there are more than 50,000 files here; name the folder that holds the data");
    }
  }
  Files files = parallel_map(paths.size(), [&](size_t i) { return recognise(paths[i]); });
  std::ranges::move(damaged, std::back_inserter(files));
  std::ranges::sort(files, {}, &Recognised::path);
  return files;
}

std::string draft_genes_and_reference(const Files& files, const Path& folder,
                                      const std::string& ontology_url) {
  std::string text =
      "# A genelace project for the files of this folder. `genelace check` says how each is understood.\n\n";
  auto names = with_role(files, kNames);
  const auto is_genome = [](const Recognised* file) { return file->description == "GFF3"; };
  if (std::ranges::count_if(names, is_genome) > 1) {
    std::erase_if(names, is_genome);  // They are of several organisms.
  }
  std::ranges::stable_partition(names, std::not_fn(is_genome));
  text += names.empty() ? "# With no names file, the files must all call genes by the same names.\n# "
                          "[genes]\n# names = \"genome.gff3\"\n\n"
                        : fmt::format("[genes]\nnames = {}  # {}\n\n", path_value(names[0]->path, folder),
                                      names[0]->description);

  const auto annotations = with_role(files, kAnnotations);
  const auto sets = with_role(files, kSets);
  if (annotations.empty()) {
    return text + (sets.empty()
                       ? "# With no reference, the evidence is merged by rank and the links have no "
                         "probabilities.\n# [reference]\n# sets = \"pathways.gmt\"\n\n"
                       : fmt::format("[reference]\nsets = {}\n\n", path_value(sets[0]->path, folder)));
  }
  const auto size = [](const Recognised* file) { return fs::file_size(containing_file(file->path)); };
  const Recognised* best = std::ranges::max(annotations, {}, [&](const Recognised* file) {
    return std::pair(file->description == kGaf, size(file));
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

std::string draft_evidence(const Files& files, const Path& folder, const std::string& draft_so_far) {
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
    if (!file.type_column.empty()) {
      text += fmt::format("split_by = {}  # physical or genetic\nchannel = {}\n", file.type_column,
                          toml_string(bare_name(file.path) + "_{part}"));
    }
    if (platform) text += "platform = " + path_value(platform->path, folder) + '\n';
    text += '\n';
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
