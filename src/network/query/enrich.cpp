#include "network/query/enrich.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/error.h"
#include "core/parallel.h"
#include "math/statistics.h"
#include "network/query/strong_links.h"

namespace genelace {
namespace {

std::vector<bool> background_of(const HitList& list, const GeneList& given, size_t gene_count) {
  std::vector<bool> background =
      given.empty() ? std::vector<bool>(gene_count, true) : membership(given, gene_count);
  for (size_t gene = 0; gene < list.scores.size(); ++gene) {
    background[gene] = background[gene] && !std::isnan(list.scores[gene]);
  }
  return background;
}

GenePeers peers_in(const Graph& graph, const std::vector<bool>& background) {
  constexpr size_t kPeers = 70;
  std::vector<double> degrees(graph.size());
  for (GeneId gene = 0; gene < graph.size(); ++gene) degrees[gene] = graph[gene].size();
  return {std::array{degrees}, members(background), kPeers};
}

}  // namespace

std::string describe_connectivity(const Connectivity& connectivity, size_t hits) {
  return fmt::format(
      "the {} hits have {} among them, and random genes of like degree {:.1f} (P = {:.3f}): {} connected "
      "than chance",
      hits, counted(connectivity.links, "strong link"), connectivity.expected, connectivity.p_value,
      connectivity.p_value <= 0.05 ? "more" : "no more");
}

HitAnalysis::HitAnalysis(const Result& result, HitList list, EnrichOptions options, Progress& progress)
    : result_(&result),
      list_(std::move(list)),
      options_(std::move(options)),
      background_(background_of(list_, options_.background, result.genes().size())),
      graph_(strong_links(result, options_.min_probability, background_, progress)),
      peers_(peers_in(graph_, background_)) {
  const auto outside =
      std::ranges::stable_partition(list_.hits, [&](GeneId gene) { return background_[gene]; });
  if (outside.size() == list_.hits.size()) {
    throw Error("none of the hits is in the background, which must include them");
  }
  if (!outside.empty()) {
    progress.note(fmt::format("left out {} hits that are not in the background, such as {}", outside.size(),
                              display_names(outside, result.genes())));
  }
  list_.hits.erase(outside.begin(), outside.end());
  if (options_.sets || !options_.background.empty() || !list_.scores.empty()) {
    own_enrichment_.emplace(options_.sets ? *options_.sets : result.inherited_terms(), background_);
  }
}

std::vector<EnrichedTerm> HitAnalysis::terms() const {
  std::vector<EnrichedTerm> found = list_.scores.empty()
                                        ? enrichment().of(list_.hits, options_.max_fdr)
                                        : enrichment().of_ranking(list_.scores, options_.max_fdr);
  if (list_.is_one_sided) {
    std::erase_if(found, [](const EnrichedTerm& term) { return term.direction < 0; });
    for (EnrichedTerm& term : found) term.direction = 0;
  }
  if (options_.folds_similar) fold_similar_terms(found);
  return found;
}

GeneList HitAnalysis::random_list(size_t draw) const {
  Random random(options_.seed, draw);
  return peers_.list_like(list_.hits, random);
}

Connectivity HitAnalysis::connectivity() const {
  constexpr size_t kDraws = 199;
  const size_t links = links_among(graph_, list_.hits).size();
  const auto by_chance =
      parallel_map(kDraws, [&](size_t draw) { return 1.0 * links_among(graph_, random_list(draw)).size(); });
  return {
      links, mean(by_chance),
      (1.0 + std::ranges::count_if(by_chance, [&](double other) { return other >= links; })) / (1 + kDraws)};
}

std::vector<DescribedGroup> HitAnalysis::modules_of(const GeneList& genes) const {
  std::vector<DescribedGroup> modules;
  for (GeneList& members : find_modules({links_among(graph_, genes), graph_.size()})) {
    modules.push_back({std::to_string(modules.size() + 1), std::move(members)});
  }
  describe_groups(modules, *result_, enrichment(), options_.max_fdr);
  return modules;
}

std::vector<DescribedGroup> HitAnalysis::modules() const {
  constexpr size_t kDraws = 99;
  std::vector<DescribedGroup> modules = modules_of(list_.hits);
  std::vector<double> by_chance;
  for (size_t draw = 0; draw < kDraws; ++draw) {
    for (const DescribedGroup& module : modules_of(random_list(draw))) {
      if (!module.meaning.terms.empty()) by_chance.push_back(module.meaning.terms[0].p_value);
    }
  }
  // How many modules as good a random list has, in place of a P-value times the number of tests.
  std::vector<double> expected;
  for (const DescribedGroup& module : modules) {
    if (module.meaning.terms.empty()) break;
    expected.push_back(
        (1.0 +
         std::ranges::count_if(by_chance, [&](double p) { return p <= module.meaning.terms[0].p_value; })) /
        (1 + kDraws));
  }
  const std::vector<double> rates = false_discovery_rates(expected, 1);
  for (size_t i = 0; i < rates.size(); ++i) {
    modules[i].meaning.terms[0].fdr = rates[i];
    if (rates[i] > options_.max_fdr) modules[i].meaning = {};
  }
  return modules;
}

}  // namespace genelace
