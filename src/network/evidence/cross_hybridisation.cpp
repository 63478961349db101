#include "network/evidence/cross_hybridisation.h"

namespace genelace {

ScoredPairs cross_hybridising_pairs(const SequenceHits& hits,
                                    std::span<const std::optional<GeneId>> subject_genes) {
  constexpr float kLog10Evalue = -4;
  constexpr float kIdentity = 70;
  ScoredPairs pairs;
  for (const SequenceHit& hit : hits.hits) {
    const auto other = subject_genes[hit.subject];
    if (other && *other != hit.gene && hit.log10_evalue < kLog10Evalue && hit.identity > kIdentity) {
      pairs.push_back(scored_pair(hit.gene, *other, hit.identity));
    }
  }
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
