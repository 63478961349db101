#include "project/pathway_inputs.h"

#include <fmt/format.h>

#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "io/column_titles.h"
#include "io/deletion_files.h"
#include "io/edge_files.h"
#include "io/gene_files.h"
#include "math/distributions.h"
#include "pathways/responses.h"
#include "result/result_folder.h"

namespace genelace {
namespace {

constexpr double kPValueOfListedBinding = 0.001;
constexpr double kPValueOfListedInteraction = 0.02;
constexpr double kLargestPValue = 0.25;  // A little above it, the likelihood ratio falls under 1.

using Edges = std::vector<PhysicalEdge>;

/// The same for both ways round of a protein edge.
auto key_of(const PhysicalEdge& edge) {
  const bool turned = edge.type == EdgeType::kProtein && edge.source > edge.target;
  return std::tuple(edge.type, turned ? edge.target : edge.source, turned ? edge.source : edge.target);
}

PairColumns columns_of(const Section& entry) { return {entry.columns("columns", 2), entry.filters("where")}; }

void add_binding(const Section& entry, Inputs& inputs, Edges& edges) {
  entry.allow_only({"path", "columns", "where", "p_column", "p_value"});
  const BindingOptions options{columns_of(entry), entry.text("p_column"),
                               entry.number("p_value", BindingOptions().p_value, 0, kLargestPValue)};
  for (const Path& path : entry.paths("path")) {
    const auto pairs = inputs.read(
        path, [&](const Path&, NameResolver& names) { return read_binding(path, options, names); });
    if (pairs.empty()) throw Error(path, "found no binding of a known factor that passes `p_value`");
    for (const auto& [factor, target, p] : pairs) {
      edges.push_back(
          {factor, target, EdgeType::kBinding, log_ratio_of(is_missing(p) ? kPValueOfListedBinding : p)});
    }
  }
}

void add_proteins(const Section& entry, Inputs& inputs, Edges& edges) {
  entry.allow_only({"path", "columns", "where", "directed"});
  const double log_ratio = log_ratio_of(kPValueOfListedInteraction);
  const bool directed = entry.flag("directed", false);
  for (const Path& path : entry.paths("path")) {
    for (const DirectedPair& pair : inputs.read(path, [&](const Path&, NameResolver& names) {
           return read_protein_edges(path, columns_of(entry), names);
         })) {
      if (pair.source != pair.target) {
        edges.push_back({pair.source, pair.target, EdgeType::kProtein, log_ratio, directed});
      }
    }
  }
}

/// A direction that one source gives holds, unless another gives the opposite one.
Edges merge_repeats(Edges edges) {
  std::ranges::stable_sort(edges, {},
                           [](const PhysicalEdge& edge) { return std::pair(key_of(edge), !edge.directed); });
  Edges merged;
  for (const PhysicalEdge& edge : edges) {
    if (merged.empty() || key_of(merged.back()) != key_of(edge)) merged.push_back(edge);
    PhysicalEdge& kept = merged.back();
    kept.log_ratio = std::max(kept.log_ratio, edge.log_ratio);
    if (edge.directed && edge.source != kept.source) kept.directed = false;
    if (!kept.directed) std::tie(kept.type, kept.source, kept.target) = key_of(kept);
  }
  return merged;
}

/// A row speaks of the binding edge between its genes, or else of their protein edge. Rows that disagree
/// cancel.
void apply_known(const std::vector<DirectedPair>& rows, Edges& edges,
                 const std::function<void(const std::string&)>& note) {
  std::map<PhysicalEdge*, std::set<std::pair<GeneId, int>>> claims;
  size_t absent = 0;
  for (const auto& [source, target, sign] : rows) {
    auto found = std::ranges::equal_range(edges, key_of({source, target, EdgeType::kBinding}), {}, key_of);
    if (found.empty()) {
      found = std::ranges::equal_range(edges, key_of({source, target, EdgeType::kProtein}), {}, key_of);
    }
    absent += found.empty() ? 1 : 0;
    if (!found.empty()) claims[&found.front()].emplace(source, sign);
  }
  size_t disputed = 0;
  for (const auto& [edge, claimed] : claims) {
    const auto says = [&, &all = claimed](int sign) {
      return std::ranges::any_of(all, [&](const auto& claim) { return claim.second == sign; });
    };
    const bool one_way = claimed.begin()->first == claimed.rbegin()->first;
    disputed += !one_way || (says(1) && says(-1)) ? 1 : 0;
    edge->known_sign = static_cast<int>(says(1)) - static_cast<int>(says(-1));
    if (one_way && claimed.begin()->first != edge->source) std::swap(edge->source, edge->target);
    edge->directed = one_way;
  }
  if (absent > 0) {
    note(fmt::format("{} known edges are in no [[binding]] or [[protein]] file, and are not used", absent));
  }
  if (disputed > 0) {
    note(fmt::format("{} edges are listed with both signs or both directions, which stay open", disputed));
  }
}

DeletionOptions deletion_options(const Section& entry) {
  DeletionOptions options{
      .columns = entry.columns("columns", 3),
      .p_values = entry.has("p_values") ? entry.path("p_values") : Path(),
      .scale = entry.choice("scale", {"auto", "log2", "log10", "ln", "ratio"}),
      .reversed = entry.choice("contrast", {"deletion/control", "control/deletion"}) == "control/deletion"};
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

Edges load_physical_edges(const Project& project, Inputs& inputs) {
  Edges edges;
  for (const Section& entry : project.binding) add_binding(entry, inputs, edges);
  for (const Section& entry : project.protein) add_proteins(entry, inputs, edges);
  edges = merge_repeats(std::move(edges));
  std::vector<DirectedPair> known;
  for (const Section& entry : project.known) {
    entry.allow_only({"path", "columns", "where", "activates"});
    for (const Path& path : entry.paths("path")) {
      const auto rows = inputs.read(path, [&](const Path&, NameResolver& names) {
        return read_known_signs(path, columns_of(entry), entry.text("activates"), names);
      });
      known.insert(known.end(), rows.begin(), rows.end());
    }
  }
  apply_known(known, edges, [&](const std::string& message) { inputs.note("[[known]]", message); });
  return edges;
}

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

void weigh_by_network(Edges& edges, const GeneIndex& genes, const Path& result_folder) {
  constexpr float kLeastProbability = 0.01F;
  const ResultFolder result(result_folder);
  const ScoredPairs links = result.weighted_links().network;
  size_t linked = 0;
  for (PhysicalEdge& edge : edges) {
    const NameMatch source = result.genes().find(genes[edge.source].name);
    const NameMatch target = result.genes().find(genes[edge.target].name);
    if (edge.type != EdgeType::kProtein || !source.found() || !target.found()) continue;
    const ScoredPair* link = find_pair(links, scored_pair(source.gene, target.gene, 0));
    edge.log_ratio += logit(std::clamp(link ? link->score : 0, kLeastProbability, 1 - kLeastProbability));
    linked += link ? 1 : 0;
  }
  if (linked == 0) {
    throw Error(result_folder,
                "this network links none of the interacting proteins; is it of another organism?");
  }
}

GeneList load_essential(const Section& settings, Inputs& inputs) {
  if (!settings.has("essential")) return {};
  const Path path = settings.path("essential");
  NameResolver names = inputs.resolver();
  GeneList genes = read_gene_list(path, names);
  if (genes.empty()) names.require_most_matched(path);
  inputs.record(path);
  return genes;
}

PathLimits path_limits(const Section& settings) {
  settings.allow_only({"max_length", "max_paths", "essential", "network"});
  return {settings.count("max_length", PathLimits().max_length, 1, kLongestPath),
          settings.count("max_paths", PathLimits().max_paths, 1)};
}

}  // namespace genelace
