#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/regulation/deletion_files.h"
#include "formats/text/column_titles.h"
#include "pathways/responses.h"
#include "project/load/pathway_inputs.h"

namespace genelace {
namespace {

DeletionOptions deletion_options(const Section& entry) {
  DeletionOptions options{.columns = entry.columns("columns", 3),
                          .p_values = entry.has("p_values") ? entry.path("p_values") : Path(),
                          .scale = entry.choice("scale", {"auto", "log2", "log10", "ln", "ratio"})};
  if (entry.has("contrast")) {
    options.reversed =
        entry.choice("contrast", {"deletion/control", "control/deletion"}) == "control/deletion";
  }
  if (entry.is_table("deleted")) {
    for (const auto& [label, genes] : entry.filters("deleted")) {
      options.deleted.emplace_back(label, join(genes, ","));
    }
  } else if (entry.has("deleted")) {
    options.deleted.emplace_back("", entry.text("deleted"));
  }
  return options;
}

/// A deleted gene's own transcript must fall. If it mostly rises, the ratios are upside down.
void check_contrast(const Path& path, std::span<const DeletionProfile> profiles, bool is_stated,
                    Inputs& inputs) {
  std::vector<std::string> rose;
  size_t fell = 0;
  for (const DeletionProfile& profile : profiles) {
    const std::string key = column_key(profile.name);
    if (!is_stated &&
        (key.starts_with("wtvs") || key.starts_with("controlvs") || key.starts_with("ctrlvs"))) {
      throw Error(
          path,
          in_quotes(profile.name) +
              R"( names the control first; say which way the ratios are with contrast = "control/deletion" or "deletion/control")");
    }
    const Measurement* own = profile.find(profile.deleted);
    if (own && own->response == Response::kUp) rose.push_back(profile.name);
    if (own && own->response == Response::kDown) ++fell;
  }
  if (rose.size() > fell && !is_stated) {
    throw Error(
        path,
        "the deleted gene itself rises in " + examples(rose) +
            R"(, so the ratios seem upside down; give contrast = "control/deletion" if so, or "deletion/control" if not)");
  }
  if (!rose.empty()) {
    inputs.note(path, fmt::format("the deleted gene itself rises in {} of {} profiles: {}", rose.size(),
                                  profiles.size(), examples(rose)));
  }
}

std::vector<DeletionProfile> load_deletion_file(const Section& entry, const Path& path, Inputs& inputs) {
  const DeletionOptions options = deletion_options(entry);
  auto profiles = inputs.read(
      path, [&](const Path&, NameResolver& names) { return read_deletions(path, options, names); });
  if (!options.p_values.empty()) inputs.record(options.p_values);
  ChangeRule rule;
  if (entry.has("p_value")) rule.p_value = entry.number("p_value", 0, 0, kLargestPValue);
  if (entry.has("fold_change")) rule.fold_change = entry.number("fold_change", 0, 1, 1000);
  size_t rows = 0;
  size_t changes = 0;
  for (DeletionProfile& profile : profiles) {
    // What the file's maker left out is judged by the usual rule, whatever the project's.
    call_responses(profile, {.p_value = 0.05, .fold_change = 1.2});
    rows += profile.measurements.size();
    changes += std::ranges::count_if(profile.measurements,
                                     [](const Measurement& m) { return change_of(m.response) != 0; });
    call_responses(profile, rule);
  }
  const std::string unlisted = entry.choice("unlisted", {"auto", "unchanged", "unmeasured"});
  for (DeletionProfile& profile : profiles) {
    profile.lists_only_changes = unlisted == "auto" ? 20 * changes >= 19 * rows : unlisted == "unchanged";
  }
  check_contrast(path, profiles, entry.has("contrast"), inputs);
  return profiles;
}

}  // namespace

std::vector<DeletionProfile> load_deletions(const Project& project, Inputs& inputs) {
  std::vector<std::pair<const Section*, Path>> files;
  for (const Section& entry : project.deletions) {
    entry.allow_only({"path", "columns", "p_values", "deleted", "scale", "contrast", "p_value", "fold_change",
                      "unlisted"});
    for (const Path& path : entry.paths("path")) files.emplace_back(&entry, path);
  }
  std::vector<DeletionProfile> profiles;
  StringMap<size_t> uses;
  for (auto& of_file : parallel_map(files.size(), [&](size_t i) {
         return load_deletion_file(*files[i].first, files[i].second, inputs);
       })) {
    for (DeletionProfile& profile : of_file) {
      while (const size_t earlier = uses[to_lower(profile.name)]++) {
        profile.name += fmt::format(".{}", earlier + 1);
      }
      profiles.push_back(std::move(profile));
    }
  }
  return profiles;
}

}  // namespace genelace
