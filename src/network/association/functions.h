// Predicting each gene's terms from those of its neighbours.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "network/association/term_candidates.h"
#include "network/reference/reference.h"

namespace genelace {

inline constexpr size_t kNeighboursShown = 3;

struct Prediction {
  uint32_t term = 0;  ///< An index into the reference's sets.
  float probability = 0;
  GeneList neighbours;  ///< The few members of the term that weigh most.
};

struct FunctionPredictions {
  std::vector<std::vector<Prediction>> of_gene;  ///< Likeliest first.
  size_t judged_genes = 0;
  /// The shares of those annotated genes with a right term first, and among the first ten.
  double right_in_first = 0;
  double right_in_ten = 0;
};

/// From the `models` that the candidates trained on the `trusted` genes. A gene never votes on its own terms,
/// and a trusted gene is predicted by the model that did not train on it. None if too few are right to
/// calibrate on.
std::optional<FunctionPredictions> predict_functions(const TermCandidates& candidates,
                                                     std::span<const NeuralNetwork> models,
                                                     const std::vector<bool>& trusted);

}  // namespace genelace
