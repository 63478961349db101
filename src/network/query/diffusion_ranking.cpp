#include "network/query/diffusion_ranking.h"

#include <algorithm>

#include "core/gene_sets.h"
#include "core/parallel.h"
#include "core/random.h"

namespace genelace {
namespace {

constexpr size_t kSeedFolds = 8;
constexpr size_t kSetsAtOnce = kWidth / kSeedFolds;
constexpr size_t kRandomSets = 103;  // With the real one, a whole number of rounds.

}  // namespace

WeightedLinks balanced_for_ranking(WeightedLinks links) {
  constexpr float kDirectWeight = 0.1F;
  for (ScoredPair& link : links.network) link.score *= kDirectWeight;
  return links;
}

DiffusionRanking::DiffusionRanking(const ScoredPairs& direct, const ScoredPairs& diffusing, size_t gene_count)
    : direct_(direct, gene_count), diffusion_(diffusing, gene_count) {}

std::span<const WideRow> DiffusionRanking::score_lists(std::span<const GeneList> lists,
                                                       DiffusionBuffers& buffers) const {
  const std::span<WideRow> scores = diffusion_.spread(lists, buffers);
  std::vector<WideRow>& is_seed = buffers.spare;
  std::ranges::fill(is_seed, WideRow{});
  GeneList seeds;
  for (size_t column = 0; column < lists.size(); ++column) {
    for (const GeneId seed : lists[column]) is_seed[seed][column] = 1;
    seeds.insert(seeds.end(), lists[column].begin(), lists[column].end());
  }
  add_product(direct_, is_seed, members(membership(seeds, scores.size())), scores);
  return scores;
}

std::vector<double> DiffusionRanking::scores(const GeneList& seeds) const {
  std::vector<double> result;
  DiffusionBuffers buffers;
  for (const WideRow& row : score_lists({&seeds, 1}, buffers)) result.push_back(row[0]);
  return result;
}

std::vector<double> DiffusionRanking::hidden_seed_aucs(std::span<const GeneList> seed_sets,
                                                       const GenePeers& peers,
                                                       DiffusionBuffers& buffers) const {
  std::vector<GeneList> shown(seed_sets.size() * kSeedFolds);
  for (size_t column = 0; column < shown.size(); ++column) {
    const GeneList& seeds = seed_sets[column / kSeedFolds];
    for (size_t i = 0; i < seeds.size(); ++i) {
      if (i % kSeedFolds != column % kSeedFolds) shown[column].push_back(seeds[i]);
    }
  }
  const std::span<const WideRow> scores = score_lists(shown, buffers);
  std::vector<double> aucs;
  for (const GeneList& seeds : seed_sets) {
    const size_t first = aucs.size() * kSeedFolds;
    aucs.push_back(peers.auc(seeds, membership(seeds, scores.size()),
                             [&](size_t i, GeneId gene) { return scores[gene][first + i % kSeedFolds]; }));
  }
  return aucs;
}

SeedCheck DiffusionRanking::check(const GeneList& seeds, const GenePeers& peers, uint64_t seed) const {
  Random random(seed);
  std::vector<GeneList> sets(1 + kRandomSets, seeds);
  for (GeneList& set : std::span(sets).subspan(1)) set = peers.list_like(seeds, random);
  for (GeneList& set : sets) random.shuffle(set);
  PerThread<DiffusionBuffers> buffers;
  const auto rounds = parallel_map(sets.size() / kSetsAtOnce, [&](size_t round) {
    return hidden_seed_aucs(std::span(sets).subspan(round * kSetsAtOnce, kSetsAtOnce), peers,
                            buffers.local());
  });
  const double auc = rounds[0][0];
  double as_good = 0;
  for (const auto& aucs : rounds) {
    as_good += std::ranges::count_if(aucs, [&](double other) { return other >= auc; });
  }
  return SeedCheck{auc, as_good / sets.size()};
}

}  // namespace genelace
