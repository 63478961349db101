// Predicting each gene's terms from those of its neighbours.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "predict/weighted_links.h"
#include "reference/reference.h"

namespace genelace {

struct Prediction {
  uint32_t term = 0;  ///< An index into the reference's sets.
  float probability = 0;
  GeneList neighbours;  ///< The few members of the term that weigh most.
};

struct FunctionOptions {
  size_t terms_per_gene = 15;
  uint64_t seed = 1;
};

struct FunctionPredictions {
  std::vector<std::vector<Prediction>> of_gene;  ///< Likeliest first.
  size_t judged_genes = 0;
  /// The shares of those annotated genes with a right term first, and among the first ten.
  double right_in_first = 0;
  double right_in_ten = 0;
};

/// A gene never votes on its own terms, and an annotated gene is predicted by a model that did not train on
/// it. The `untrusted` genes neither vote nor teach. `channels` are weighted for diffusion. An error if there
/// is too little to learn from.
FunctionPredictions predict_functions(const WeightedLinks& links, std::span<const ScoredPairs> channels,
                                      const Reference& terms, const GeneList& untrusted,
                                      const GeneIndex& genes, const FunctionOptions& options);

}  // namespace genelace
