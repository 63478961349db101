#include "network/query/rank.h"

#include <algorithm>
#include <string>
#include <vector>

#include "core/error.h"
#include "core/strings.h"
#include "math/distributions.h"
#include "network/association/links.h"
#include "network/query/evidence_sums.h"

namespace genelace {
namespace {

WeightedLinks links_for(const Result& result, const RankOptions& options) {
  const bool is_sum = options.method == RankMethod::kSum;
  if (options.without.empty()) {
    return is_sum ? WeightedLinks{result.network().links} : balanced_for_ranking(result.weighted_links());
  }
  ScoredPairs sums = summed_channels(result, channel_sums(result, options.without));
  if (is_sum) return {std::move(sums)};
  return {.experiments = sharpened_links(sums, result.genes().size())};
}

constexpr size_t kLeastPeers = 20;

}  // namespace

RankMethod rank_method_named(const std::string& name) {
  const auto* const found = std::ranges::find(kRankMethodNames, to_lower(name));
  if (found == kRankMethodNames.end()) {
    throw UsageError(in_quotes(name) + " is no method of ranking; choose learned, diffusion or sum");
  }
  return static_cast<RankMethod>(found - kRankMethodNames.begin());
}

Ranker::Ranker(const Result& result, const RankOptions& options) {
  std::vector<GeneProfiles> profiles = profiles_without(result, options.without);
  prominence_ = prominence_of_genes(profiles);
  if (options.method == RankMethod::kLearned) {
    links_ = profiles[0].sparse;
    learned_.emplace(std::move(profiles), prominence_);
    return;
  }
  const auto [direct, diffusing] = links_for(result, options);
  links_ = Graph(direct.empty() ? diffusing : direct, result.genes().size());
  diffusion_.emplace(direct, diffusing, result.genes().size());
}

void Ranker::name_linked_seeds(const GeneList& seeds, std::vector<Candidate>& candidates) const {
  std::vector<Candidate*> of_gene(links_.size());
  for (Candidate& candidate : candidates) of_gene[candidate.gene] = &candidate;
  ScoredPairs links;
  for (const GeneId seed : seeds) {
    for (const auto& [gene, weight] : links_[seed]) {
      if (of_gene[gene] != nullptr) links.push_back({seed, gene, weight});
    }
  }
  sort_best_first(links);
  for (const auto& [seed, gene, weight] : links) of_gene[gene]->linked_seeds.push_back(seed);
}

SeedAnswer Ranker::answer(const SeedQuery& query) const {
  const GeneList& seeds = query.seeds;
  if (seeds.empty()) throw UsageError("give at least one seed");
  std::vector<bool> left_out = membership(seeds, links_.size());
  for (const GeneId gene : query.excluded) left_out[gene] = true;
  const bool checks =
      query.checks && std::ranges::count_if(seeds, [&](GeneId gene) { return !links_[gene].empty(); }) >= 3;
  const auto peers = [&] { return GenePeers(prominence_, all_genes(links_.size()), kLeastPeers, seeds); };
  SeedAnswer answer;
  if (learned_) {
    const SeedFit fit = learned_->fit(seeds);
    answer.candidates = best_candidates(fit.scores, left_out, -HUGE_VAL, query.top);
    for (Candidate& candidate : answer.candidates) {
      if (fit.prior_log_odds) candidate.probability = logistic(candidate.score + *fit.prior_log_odds);
      if (candidate.score > 0) candidate.channels = learned_->reasons(fit, candidate.gene);
    }
    if (checks) answer.check = learned_->check(seeds, fit, peers(), query.seed);
  } else if (diffusion_) {
    answer.candidates = best_candidates(diffusion_->scores(seeds), left_out, 0, query.top);
    if (checks) answer.check = diffusion_->check(seeds, peers(), query.seed);
  }
  name_linked_seeds(seeds, answer.candidates);
  return answer;
}

}  // namespace genelace
