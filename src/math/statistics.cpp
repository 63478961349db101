#include "math/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "math/correlation.h"

namespace genelace {

double mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standard_deviation(std::span<const double> values) {
  const double centre = mean(values);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return std::sqrt(squares / values.size());
}

double quantile(std::vector<double> values, double fraction) {
  if (values.empty()) return kMissing;
  const double position = fraction * (values.size() - 1);
  const auto below = values.begin() + static_cast<ptrdiff_t>(position);
  std::ranges::nth_element(values, below);
  if (below + 1 == values.end()) return *below;
  return std::lerp(*below, *std::min_element(below + 1, values.end()), position - std::floor(position));
}

std::vector<double> ranks(std::span<const double> values) {
  std::vector<size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t i) { return values[i]; });
  std::vector<double> result(values.size());
  for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
    while (end < order.size() && values[order[end]] == values[order[begin]]) ++end;
    for (size_t i = begin; i < end; ++i) result[order[i]] = (begin + end - 1) / 2.0;
  }
  return result;
}

double spearman(std::span<const double> x, std::span<const double> y) {
  const auto ranked = [](std::span<const double> values) {
    const std::vector<double> exact = ranks(values);
    return std::vector<float>(exact.begin(), exact.end());
  };
  return pearson(ranked(x), ranked(y));
}

std::vector<double> false_discovery_rates(std::span<const double> ascending, double tests) {
  std::vector<double> rates(ascending.size());
  double least = 1;
  for (size_t rank = rates.size(); rank > 0; --rank) {
    rates[rank - 1] = least = std::min(least, ascending[rank - 1] * tests / rank);
  }
  return rates;
}

std::vector<double> false_discovery_rates(std::span<const double> p_values) {
  std::vector<double> ascending(p_values.begin(), p_values.end());
  std::ranges::sort(ascending);
  const std::vector<double> in_order = false_discovery_rates(ascending, ascending.size());
  std::vector<double> rates(p_values.size());
  std::ranges::transform(p_values, rates.begin(), [&](double p) {
    return in_order[std::ranges::lower_bound(ascending, p) - ascending.begin()];
  });
  return rates;
}

}  // namespace genelace
