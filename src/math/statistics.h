// Summaries and ranks of lists of numbers.
#pragma once

#include <span>
#include <vector>

namespace genelace {

/// NaN for an empty list, here and below.
double mean(std::span<const double> values);
double standard_deviation(std::span<const double> values);
/// Linear between the two nearest values.
double quantile(std::vector<double> values, double fraction);
/// From 0 for the smallest; ties share their mean rank.
std::vector<double> ranks(std::span<const double> values);
double spearman(std::span<const double> x, std::span<const double> y);
/// Benjamini and Hochberg's, for ascending P-values that are the smallest of so many tests.
std::vector<double> false_discovery_rates(std::span<const double> ascending, double tests);

/// The same, for all the P-values, in any order.
std::vector<double> false_discovery_rates(std::span<const double> p_values);

}  // namespace genelace
