#include "network/weighted_sum/network.h"

#include <algorithm>

namespace genelace {

ScoredPairs select_links(ScoredPairs candidates, size_t gene_count, const NetworkLimits& limits) {
  const size_t capacity = limits.links_per_gene * gene_count;
  const std::vector<float> cut = nth_best_scores(candidates, gene_count, limits.best_links);
  std::erase_if(candidates, [&](const ScoredPair& pair) {
    return pair.score < std::min<double>({limits.min_score, cut[pair.a], cut[pair.b]});
  });
  sort_best_first(candidates);

  ScoredPairs kept;
  ScoredPairs others;
  std::vector<size_t> links_of(gene_count);
  for (const ScoredPair& pair : candidates) {
    const bool among_best = std::min(links_of[pair.a]++, links_of[pair.b]++) < limits.best_links;
    if (among_best) {
      kept.push_back(pair);
    } else if (pair.score >= limits.min_score && others.size() < capacity) {
      others.push_back(pair);
    }
  }
  kept.insert(kept.end(), others.begin(), others.end());
  kept.resize(std::min(kept.size(), capacity));
  sort_by_genes(kept);
  return kept;
}

}  // namespace genelace
