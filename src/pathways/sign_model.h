// Calibrated probabilities of activation, and how well hidden directions can be predicted.
#pragma once

#include "pathways/paths.h"

namespace genelace {

struct NamedAccuracy {
  std::string name;
  double accuracy = 0;  ///< A predictor with no opinion is half right.
};

struct CrossValidation {
  size_t cases = 0;
  std::vector<NamedAccuracy> predictors;  ///< Ours first, and then the baselines.
};

struct SignModel {
  std::vector<double> p_activates;  ///< For each edge of the problem; NaN for protein edges.
  CrossValidation effects;          ///< The direction of each effect that has a path.
  CrossValidation edges;  ///< The sign of each binding edge that is known, or that a direct deletion shows.
};

SignModel fit_sign_model(const PathProblem& problem, const Knockouts& knockouts, uint64_t seed);

}  // namespace genelace
