#include "network/query/candidates.h"

#include <algorithm>
#include <span>
#include <vector>

namespace genelace {

std::vector<Candidate> best_candidates(std::span<const double> scores, const std::vector<bool>& left_out,
                                       double least, size_t count) {
  ScoredPairs order;
  for (GeneId gene = 0; gene < scores.size(); ++gene) {
    if (scores[gene] > least && !left_out[gene]) {
      order.push_back({gene, gene, static_cast<float>(scores[gene])});
    }
  }
  sort_best_first(order);
  std::vector<Candidate> candidates(std::min(count, order.size()));
  for (size_t i = 0; i < candidates.size(); ++i) candidates[i] = {order[i].a, order[i].score};
  return candidates;
}

}  // namespace genelace
