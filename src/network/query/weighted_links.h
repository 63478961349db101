// The two views of a result that predictions rest on.
#pragma once

#include "core/pairs.h"

namespace genelace {

/// Both are sorted by genes. The annotations of a link's own two genes are among its models' many examples,
/// but never among its features, so the links can be tested against those annotations.
struct WeightedLinks {
  ScoredPairs network;      ///< Weighted by probability.
  ScoredPairs experiments;  ///< Each gene's best links by evidence alone, weighted for diffusion.
};

}  // namespace genelace
