#include "network/query/groups.h"

#include <algorithm>
#include <map>

namespace genelace {
namespace {

GeneList strongest_first(const Graph& graph) {
  std::vector<double> strengths(graph.size());
  for (GeneId gene = 0; gene < graph.size(); ++gene) {
    for (const Neighbour& neighbour : graph[gene]) strengths[gene] += neighbour.weight;
  }
  GeneList order = all_genes(graph.size());
  std::ranges::stable_sort(order, std::greater(), [&](GeneId gene) { return strengths[gene]; });
  return order;
}

}  // namespace

ScoredPairs links_among(const Graph& graph, const GeneList& genes) {
  const std::vector<bool> is_listed = membership(genes, graph.size());
  ScoredPairs links;
  for (const GeneId gene : genes) {
    for (const auto& [other, weight] : graph[gene]) {
      if (gene < other && is_listed[other]) links.push_back({gene, other, weight});
    }
  }
  return links;
}

GeneGroup group_around(const Graph& graph, GeneId centre) {
  GeneGroup group{centre, {centre}};
  for (const Neighbour& neighbour : graph[centre]) group.members.push_back(neighbour.gene);
  sort_unique(group.members);
  return group;
}

std::vector<GeneGroup> distinct_groups(const Graph& graph) {
  std::vector<GeneGroup> groups;
  std::vector<std::vector<size_t>> groups_of(graph.size());
  for (const GeneId centre : strongest_first(graph)) {
    GeneGroup group = group_around(graph, centre);
    std::map<size_t, size_t> shared;
    size_t most_shared = 0;
    for (const GeneId gene : group.members) {
      for (const size_t earlier : groups_of[gene]) most_shared = std::max(most_shared, ++shared[earlier]);
    }
    if (group.members.size() < 3 || 2 * most_shared > group.members.size()) continue;
    for (const GeneId gene : group.members) groups_of[gene].push_back(groups.size());
    groups.push_back(std::move(group));
  }
  return groups;
}

std::vector<GeneList> find_modules(const Graph& graph) {
  constexpr int kMaxRounds = 100;
  GeneList order = strongest_first(graph);
  std::erase_if(order, [&](GeneId gene) { return graph[gene].empty(); });
  GeneList labels = all_genes(graph.size());
  for (int round = 0; round < kMaxRounds; ++round) {
    const GeneList before = labels;
    for (const GeneId gene : order) {
      std::map<GeneId, double> support{{labels[gene], 0}};
      for (const auto& [other, weight] : graph[gene]) support[labels[other]] += weight;
      const auto best = std::ranges::max_element(support, {}, [](const auto& entry) { return entry.second; });
      if (best->second > support[labels[gene]]) labels[gene] = best->first;
    }
    if (labels == before) break;
  }
  std::vector<GeneList> modules(graph.size());
  for (GeneId gene = 0; gene < graph.size(); ++gene) {
    if (!graph[gene].empty()) modules[labels[gene]].push_back(gene);
  }
  std::erase_if(modules, [](const GeneList& genes) { return genes.size() < 2; });
  std::ranges::stable_sort(modules, std::greater(), &GeneList::size);
  return modules;
}

GroupMeaning interpret_group(std::span<const GeneId> members, const Enrichment& enrichment,
                             const std::vector<bool>& annotated, double max_fdr) {
  constexpr size_t kNamingTerms = 3;
  GroupMeaning meaning{enrichment.of(members, max_fdr)};
  if (meaning.terms.empty()) return meaning;
  const auto naming = std::span(meaning.terms).first(std::min(kNamingTerms, meaning.terms.size()));
  for (const GeneId gene : members) {
    if (std::ranges::any_of(
            naming, [&](const EnrichedTerm& term) { return std::ranges::binary_search(term.hits, gene); })) {
      continue;
    }
    (annotated[gene] ? meaning.misfits : meaning.unknown).push_back(gene);
  }
  if (2 * naming.front().hits.size() <= members.size() - meaning.unknown.size()) meaning.misfits.clear();
  return meaning;
}

}  // namespace genelace
