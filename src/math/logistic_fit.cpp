#include "math/logistic_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "math/decompositions.h"
#include "math/distributions.h"

namespace genelace {
namespace {

/// The negative log of the posterior.
double loss_of(const std::vector<double>& weights, std::span<const Example> examples,
               const std::vector<double>& usual, const std::vector<double>& spreads) {
  double loss = 0;
  for (size_t k = 0; k < weights.size(); ++k) loss += std::pow((weights[k] - usual[k]) / spreads[k], 2) / 2;
  for (const auto& [features, positive, weight] : examples) {
    const double against = (positive ? -1 : 1) * log_odds(weights, features);
    loss += weight * (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against))));
  }
  return loss;
}

std::vector<double> newton_step(const std::vector<double>& weights, std::span<const Example> examples,
                                const std::vector<double>& usual, const std::vector<double>& spreads) {
  const size_t size = weights.size();
  std::vector<double> slope(size);
  Dense scaled{examples.size(), size};
  for (size_t i = 0; i < examples.size(); ++i) {
    const auto& [features, positive, weight] = examples[i];
    const double p = logistic(log_odds(weights, features));
    const double error = weight * ((positive ? 1 : 0) - p);
    const double scale = std::sqrt(weight * p * (1 - p));
    for (size_t k = 0; k < size; ++k) {
      slope[k] += error * features[k];
      scaled.row(i)[k] = scale * features[k];
    }
  }
  const Dense products = gram(scaled.view());
  std::vector<double> curvature(products.values.begin(), products.values.end());
  for (size_t k = 0; k < size; ++k) {
    const double precision = 1 / (spreads[k] * spreads[k]);
    slope[k] += (usual[k] - weights[k]) * precision;
    curvature[k * size + k] =
        curvature[k * size + k] * (1 + 1e-5) + precision;  // Single precision must not make it singular.
  }
  return solve_positive_definite(std::move(curvature), slope);
}

}  // namespace

std::vector<double> fit_logistic(std::span<const Example> examples, const std::vector<double>& usual,
                                 const std::vector<double>& spreads) {
  constexpr size_t kMostSteps = 50;
  constexpr int kMostHalvings = 20;
  std::vector<double> weights = usual;
  double loss = loss_of(weights, examples, usual, spreads);
  for (size_t round = 0; round < kMostSteps; ++round) {
    const std::vector<double> step = newton_step(weights, examples, usual, spreads);
    const double before = loss;
    for (int halvings = 0; halvings < kMostHalvings && loss == before; ++halvings) {
      std::vector<double> tried = weights;
      for (size_t k = 0; k < tried.size(); ++k) tried[k] += std::ldexp(step[k], -halvings);
      if (const double lower = loss_of(tried, examples, usual, spreads); lower < loss) {
        loss = lower;
        weights = std::move(tried);
      }
    }
    if (before - loss < 1e-2) break;
  }
  return weights;
}

std::vector<double> fit_logistic(std::span<const Example> examples, const std::vector<double>& usual,
                                 double spread) {
  return fit_logistic(examples, usual, std::vector<double>(usual.size(), spread));
}

double log_odds(std::span<const double> weights, std::span<const double> features) {
  return std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0);
}

}  // namespace genelace
