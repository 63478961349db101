#include "network/query/modules.h"

#include <fmt/format.h>
#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "core/error.h"
#include "core/parallel.h"
#include "math/leiden.h"
#include "math/statistics.h"
#include "network/association/links.h"

namespace genelace {
namespace {

using Communities = std::vector<uint32_t>;

/// Each gene's best few links, weighted so that the strongest count most.
ScoredPairs module_links(const Result& result) {
  constexpr size_t kLinks = 10;
  ScoredPairs links =
      strongest_links(weighted_by_probability(result.network()), result.genes().size(), kLinks);
  links = powered(std::move(links), 1.5F);
  std::erase_if(links, [](const ScoredPair& link) { return !(link.score > 0); });
  return links;
}

Module describe(const GeneList& genes, const Graph& graph, std::span<const Communities> runs,
                std::span<const std::vector<size_t>> sizes) {
  Module module;
  for (const GeneId gene : genes) {
    double weight = 0;
    for (const Neighbour& other : graph[gene]) {
      weight += runs[0][other.gene] == runs[0][gene] ? other.weight : 0;
    }
    module.members.push_back({gene, weight});
  }
  const double reruns = runs.size() - 1;
  for (size_t run = 1; run < runs.size(); ++run) {
    std::map<uint32_t, double> shared;
    for (const GeneId gene : genes) ++shared[runs[run][gene]];
    const auto jaccard = [&](const auto& entry) {
      return entry.second / (genes.size() + sizes[run][entry.first] - entry.second);
    };
    const auto match = std::ranges::max_element(shared, {}, jaccard);
    module.stability += jaccard(*match) / reruns;
    for (ModuleMember& member : module.members) {
      member.stability += runs[run][member.gene] == match->first ? 1 / reruns : 0;
    }
  }
  std::ranges::stable_sort(module.members, std::greater(), &ModuleMember::centrality);
  const double best = module.members[0].centrality;
  for (ModuleMember& member : module.members) member.centrality /= best;
  return module;
}

/// A module's best FDR is Simes's P-value for its having any term, so those are corrected once more.
void name_modules(std::vector<Module>& modules, const Enrichment& enrichment, double max_fdr) {
  parallel_for(modules.size(), [&](size_t i) {
    modules[i].terms = enrichment.of(modules[i].genes(), max_fdr);
    fold_similar_terms(modules[i].terms);
  });
  std::vector<double> best(modules.size());
  std::ranges::transform(modules, best.begin(),
                         [](const Module& module) { return module.terms.empty() ? 1 : module.terms[0].fdr; });
  const std::vector<double> rates = false_discovery_rates(best);
  for (size_t i = 0; i < modules.size(); ++i) {
    if (rates[i] > max_fdr) modules[i].terms.clear();
    if (!modules[i].terms.empty()) modules[i].terms[0].fdr = rates[i];
  }
}

}  // namespace

GeneList Module::genes() const {
  GeneList list(members.size());
  std::ranges::transform(members, list.begin(), &ModuleMember::gene);
  std::ranges::sort(list);
  return list;
}

std::vector<Module> modules_of(const Result& result, const ModuleOptions& options) {
  if (!(options.resolution > 0)) throw UsageError("the resolution must be above 0");
  constexpr size_t kReruns = 7;
  constexpr double kDropped = 0.2;
  constexpr double kGenesForResolution = 350;  // So that modules are about as large in any genome.
  const size_t gene_count = result.genes().size();
  const ScoredPairs links = module_links(result);
  const double resolution =
      options.resolution * std::max(1.0, genes_covered(links, gene_count) / kGenesForResolution);
  std::vector<std::vector<size_t>> sizes(1 + kReruns, std::vector<size_t>(gene_count));
  const std::vector<Communities> runs = parallel_map(sizes.size(), [&](size_t run) {
    Random random(options.seed, run);
    ScoredPairs kept = links;
    if (run > 0) std::erase_if(kept, [&](const ScoredPair&) { return random.chance(kDropped); });
    Communities communities = leiden_communities(kept, gene_count, resolution, random);
    for (const uint32_t community : communities) ++sizes[run][community];
    return communities;
  });
  std::vector<GeneList> groups(gene_count);
  for (GeneId gene = 0; gene < gene_count; ++gene) groups[runs[0][gene]].push_back(gene);
  std::erase_if(groups, [](const GeneList& genes) { return genes.size() < 3; });
  std::ranges::stable_sort(groups, std::greater(), &GeneList::size);
  const Graph graph(links, gene_count);
  std::vector<Module> modules =
      parallel_map(groups.size(), [&](size_t i) { return describe(groups[i], graph, runs, sizes); });
  name_modules(modules, result.enrichment(), options.max_fdr);
  return modules;
}

std::string describe_modules(std::span<const Module> modules) {
  size_t genes = 0;
  for (const Module& module : modules) genes += module.members.size();
  return fmt::format(
      "{} of {} genes in all; {} have a stability of 0.5 or more", counted(modules.size(), "module"), genes,
      std::ranges::count_if(modules, [](const Module& module) { return module.stability >= 0.5; }));
}

}  // namespace genelace
