#include "network/weighted_sum/diffused.h"

#include <cmath>

#include "math/diffusion.h"
#include "network/association/links.h"

namespace genelace {

ScoredPairs diffused_scores(std::span<const ScoredPair> sums, size_t gene_count) {
  constexpr size_t kNearest = 64;
  constexpr float kDirectShare = 0.2F;
  constexpr float kFaint = 1e-3F;  // What a gene's distant neighbours receive.
  ScoredPairs pairs = Diffusion(sharpened_links(sums, gene_count), gene_count)
                          .nearest(kNearest, std::vector<bool>(gene_count, true));
  const std::vector<float> direct = scores_at(sums, pairs, 0);
  for (size_t i = 0; i < pairs.size(); ++i) {
    pairs[i].score = std::log1p(pairs[i].score / kFaint) + kDirectShare * direct[i];
  }
  return pairs;
}

}  // namespace genelace
