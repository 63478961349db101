#include "math/logistic_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "math/distributions.h"

namespace genelace {

std::vector<double> fit_logistic(std::span<const Example> examples, const std::vector<double>& usual,
                                 double spread) {
  constexpr size_t kMaxSweeps = 100;
  std::vector<double> weights = usual;
  std::vector<double> margins;
  for (const Example& example : examples) margins.push_back(log_odds(weights, example.features));
  // Newton's method on one weight at a time, with its steps capped so that it cannot overshoot far.
  double moved = 1;
  for (size_t sweep = 0; sweep < kMaxSweeps && moved > 1e-4; ++sweep) {
    moved = 0;
    for (size_t k = 0; k < weights.size(); ++k) {
      double curvature = 1 / (spread * spread);
      double slope = (usual[k] - weights[k]) * curvature;
      for (size_t i = 0; i < examples.size(); ++i) {
        const double p = logistic(margins[i]);
        const double x = examples[i].features[k];
        slope += examples[i].weight * ((examples[i].positive ? 1 : 0) - p) * x;
        curvature += examples[i].weight * p * (1 - p) * x * x;
      }
      const double step = std::clamp(slope / curvature, -0.25, 0.25);
      weights[k] += step;
      for (size_t i = 0; i < examples.size(); ++i) margins[i] += step * examples[i].features[k];
      moved += std::abs(step);
    }
  }
  return weights;
}

double log_odds(std::span<const double> weights, std::span<const double> features) {
  return std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0);
}

}  // namespace genelace
