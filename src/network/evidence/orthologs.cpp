#include "network/evidence/orthologs.h"

#include <algorithm>
#include <cmath>

#include "math/statistics.h"

namespace genelace {

ScoredPairs transfer_links(ScoredPairs links, std::span<const GeneList> orthologs) {
  constexpr size_t kLargestFamily = 20;
  sort_by_genes(links);
  std::vector<double> scores(links.size());
  std::ranges::transform(links, scores.begin(), &ScoredPair::score);
  const std::vector<double> rank = ranks(scores);

  ScoredPairs pairs;
  for (size_t i = 0; i < links.size(); ++i) {
    const GeneList& firsts = orthologs[links[i].a];
    const GeneList& seconds = orthologs[links[i].b];
    if (std::max(firsts.size(), seconds.size()) > kLargestFamily) continue;
    const double score = (rank[i] + 1) / links.size() / std::sqrt(firsts.size() * seconds.size());
    for (const GeneId a : firsts) {
      for (const GeneId b : seconds) {
        if (a != b) pairs.push_back(scored_pair(a, b, score));
      }
    }
  }
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
