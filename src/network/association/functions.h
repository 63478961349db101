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
  /// The shares of those annotated genes, weighted to resemble the unannotated ones, with a right term first,
  /// and among the first ten.
  double right_in_first = 0;
  double right_in_ten = 0;
};

/// What decides how far predictions can be believed, beside the votes.
struct GeneHistory {
  std::vector<bool> trusted;                  ///< Annotated, and so able to vote and to teach.
  std::span<const uint32_t> first_annotated;  ///< Dates, where they are known.
  size_t informative_terms = SIZE_MAX;  ///< The terms from this one on were masked for being too common.
};

/// From the `models` that the candidates trained on the trusted genes. A gene never votes on its own terms,
/// and a trusted gene is predicted by the model that did not train on it. None if too few are right to
/// calibrate on.
std::optional<FunctionPredictions> predict_functions(const TermCandidates& candidates,
                                                     std::span<const NeuralNetwork> models,
                                                     const GeneHistory& history);

}  // namespace genelace
