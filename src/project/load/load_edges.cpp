
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "core/error.h"
#include "formats/regulation/edge_files.h"
#include "math/distributions.h"
#include "pathways/responses.h"
#include "project/load/pathway_inputs.h"
#include "store/network/load_result.h"

namespace genelace {
namespace {

constexpr double kPValueOfListedBinding = 0.001;
constexpr double kPValueOfListedInteraction = 0.02;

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

void weigh_by_network(Edges& edges, const GeneIndex& genes, const Path& result_folder) {
  constexpr float kLeastProbability = 0.01F;
  const Result result = load_result(result_folder);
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

}  // namespace genelace
