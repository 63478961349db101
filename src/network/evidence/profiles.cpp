#include "network/evidence/profiles.h"

#include "math/correlation.h"
#include "network/evidence/limits.h"

namespace genelace {

ScoredPairs score_profiles(const Matrix& profiles) {
  ScoredPairs pairs = top_correlations(profiles, max_pairs_of_set(profiles.height()), {.confidence = 0.99});
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
