#include "network/query/candidates.h"

#include <algorithm>

namespace genelace {

std::vector<Candidate> list_candidates(std::span<const double> scores, std::span<const ScoredPair> links,
                                       const std::vector<bool>& is_seed, const std::vector<bool>& excluded) {
  std::vector<Candidate> candidates;
  candidates.reserve(scores.size());
  for (GeneId gene = 0; gene < scores.size(); ++gene) candidates.push_back({gene, scores[gene]});
  ScoredPairs seed_links;
  std::ranges::copy_if(links, std::back_inserter(seed_links),
                       [&](auto& link) { return is_seed[link.a] != is_seed[link.b]; });
  sort_best_first(seed_links);
  for (const ScoredPair& link : seed_links) {
    const GeneId seed = is_seed[link.a] ? link.a : link.b;
    candidates[link.other(seed)].linked_seeds.push_back(seed);
  }
  std::erase_if(candidates,
                [&](const Candidate& c) { return c.score <= 0 || is_seed[c.gene] || excluded[c.gene]; });
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
  return candidates;
}

}  // namespace genelace
