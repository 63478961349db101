#include "network/query/seed_ranking.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/gene_sets.h"
#include "core/parallel.h"
#include "core/random.h"

namespace genelace {
namespace {

constexpr size_t kSeedFolds = 8;
constexpr size_t kSetsAtOnce = kWidth / kSeedFolds;
constexpr size_t kRandomSets = 103;  // With the real one, a whole number of rounds.
constexpr size_t kPeers = 200;

}  // namespace

WeightedLinks balanced_for_ranking(WeightedLinks links) {
  constexpr float kDirectWeight = 0.1F;
  for (ScoredPair& link : links.network) link.score *= kDirectWeight;
  return links;
}

SeedRanking::SeedRanking(const ScoredPairs& direct, const ScoredPairs& diffusing, size_t gene_count)
    : direct_(direct, gene_count),
      diffusion_(diffusing, gene_count),
      degrees_(weighted_degrees(direct.empty() ? diffusing : direct, gene_count)),
      peers_(degrees_, all_genes(gene_count), kPeers) {}

std::span<const WideRow> SeedRanking::score_lists(std::span<const GeneList> lists,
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

std::vector<double> SeedRanking::scores(const GeneList& seeds) const {
  std::vector<double> result;
  DiffusionBuffers buffers;
  for (const WideRow& row : score_lists({&seeds, 1}, buffers)) result.push_back(row[0]);
  return result;
}

std::vector<double> SeedRanking::hidden_seed_aucs(std::span<const GeneList> seed_sets,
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
    const std::vector<bool> is_seed = membership(seeds, scores.size());
    size_t half_wins = 0;
    size_t contests = 0;
    for (size_t i = 0; i < seeds.size(); ++i) {
      const size_t column = aucs.size() * kSeedFolds + i % kSeedFolds;
      const float own = scores[seeds[i]][column];
      for (const GeneId peer : peers_.of(seeds[i])) {
        if (is_seed[peer]) continue;
        ++contests;
        const float other = scores[peer][column];
        half_wins += static_cast<size_t>(own > other) + static_cast<size_t>(own >= other);
      }
    }
    aucs.push_back(contests > 0 ? 0.5 * half_wins / contests : 0.5);
  }
  return aucs;
}

std::optional<SeedCheck> SeedRanking::check(const GeneList& seeds, uint64_t seed) const {
  if (std::ranges::count_if(seeds, [&](GeneId gene) { return degrees_[gene] > 0; }) < 3) return std::nullopt;
  Random random(seed);
  std::vector<GeneList> sets(1 + kRandomSets, seeds);
  for (GeneList& set : std::span(sets).subspan(1)) set = peers_.list_like(seeds, random);
  for (GeneList& set : sets) random.shuffle(set);
  PerThread<DiffusionBuffers> buffers;
  const auto rounds = parallel_map(sets.size() / kSetsAtOnce, [&](size_t round) {
    return hidden_seed_aucs(std::span(sets).subspan(round * kSetsAtOnce, kSetsAtOnce), buffers.local());
  });
  const double auc = rounds[0][0];
  double as_good = 0;
  for (const auto& aucs : rounds) {
    as_good += std::ranges::count_if(aucs, [&](double other) { return other >= auc; });
  }
  return SeedCheck{auc, as_good / sets.size()};
}

std::string describe_check(const std::optional<SeedCheck>& check) {
  if (!check) return "fewer than three seeds have links: too few to test whether the list can be trusted";
  const char* advice = check->is_clear() ? "a clear signal" : "a weak signal, so treat this list with care";
  if (check->p_value > 0.05) advice = "no better than random genes, so do not trust this list";
  return fmt::format(
      "the seeds find each other with AUC {:.2f} against genes of like degree (0.50 is chance; P = {:.2f}): "
      "{}",
      check->auc, check->p_value, advice);
}

}  // namespace genelace
