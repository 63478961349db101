#include "network/evidence/interactions.h"

#include "core/gene_sets.h"
#include "math/cooccurrence.h"
#include "math/distributions.h"
#include "network/evidence/limits.h"

namespace genelace {

ScoredPairs score_interactions(ScoredPairs counts, size_t gene_count) {
  std::vector<size_t> observations(gene_count);
  size_t total = 0;
  for (const ScoredPair& pair : counts) {
    const auto count = static_cast<size_t>(pair.score);
    observations[pair.a] += count;
    observations[pair.b] += count;
    total += count;
  }
  const Hypergeometric overlap(total);
  for (ScoredPair& pair : counts) {
    pair.score =
        overlap.minus_log_p(static_cast<size_t>(pair.score), observations[pair.a], observations[pair.b]);
  }
  return counts;
}

ScoredPairs score_purifications(std::span<const GeneList> purifications, size_t gene_count) {
  const std::vector<double> weights(purifications.size(), 1);
  return hypergeometric_cooccurrences(purifications, weights, gene_count, max_pairs_of_set(gene_count));
}

ScoredPairs score_shared_partners(std::span<const ScoredPair> interactions, size_t gene_count) {
  std::vector<GeneList> partners(gene_count);
  for (const ScoredPair& pair : interactions) {
    partners[pair.a].push_back(pair.b);
    partners[pair.b].push_back(pair.a);
  }
  std::erase_if(partners, [](const GeneList& genes) { return genes.empty(); });
  for (GeneList& genes : partners) sort_unique(genes);
  return score_purifications(partners, gene_count);
}

}  // namespace genelace
