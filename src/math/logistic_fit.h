// Logistic regression on a few features.
#pragma once

#include <span>
#include <vector>

namespace genelace {

struct Example {
  std::vector<double> features;
  bool positive = false;
  double weight = 1;
};

/// The most probable weights, given a normal prior around `usual` with this standard deviation.
/// There is no intercept, unless a feature is constant.
std::vector<double> fit_logistic(std::span<const Example> examples, const std::vector<double>& usual,
                                 double spread);

/// The same, with a standard deviation for each weight.
std::vector<double> fit_logistic(std::span<const Example> examples, const std::vector<double>& usual,
                                 const std::vector<double>& spreads);

double log_odds(std::span<const double> weights, std::span<const double> features);

}  // namespace genelace
