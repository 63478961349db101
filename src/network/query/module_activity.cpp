#include "network/query/module_activity.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "core/parallel.h"
#include "math/statistics.h"
#include "math/wide.h"

namespace genelace {
namespace {

/// By power iteration from the genes' mean, whose direction it keeps.
std::vector<double> eigengene(const Module& module, const SampleValues& values) {
  constexpr int kRounds = 30;
  std::vector<std::vector<float>> rows;
  for (const ModuleMember& member : module.members) {
    std::vector<float> row = values.of(member.gene);
    std::ranges::replace_if(row, is_missing, 0);
    if (!row.empty()) rows.push_back(std::move(row));
  }
  if (rows.size() < 2) return {};
  std::vector<float> axis;
  for (int round = 0; round < kRounds; ++round) {
    std::vector<float> next(values.samples.size());
    for (const std::vector<float>& row : rows) {
      const float loading = axis.empty() ? 1 : dot_product(row, axis);
      for (size_t i = 0; i < next.size(); ++i) next[i] += loading * row[i];
    }
    const float spread = std::sqrt(dot_product(next, next) / next.size());
    if (!(spread > 0)) return {};
    for (float& value : next) value /= spread;
    axis = std::move(next);
  }
  return {axis.begin(), axis.end()};
}

/// From the variance of Spearman's r over all orders of the samples, and never under what so few orders
/// allow.
double p_value_of(double r, std::span<const double> trait) {
  std::map<double, double> ties;
  double log_orders = 0;
  for (size_t i = 0; i < trait.size(); ++i) log_orders += std::log((i + 1) / ++ties[trait[i]]);
  return std::min(
      1.0, std::max(std::erfc(std::abs(r) * std::sqrt((trait.size() - 1) / 2.0)), 2 * std::exp(-log_orders)));
}

}  // namespace

ModuleActivity activity_of(std::span<const Module> modules, const SampleValues& values) {
  return {values.samples,
          parallel_map(modules.size(), [&](size_t i) { return eigengene(modules[i], values); })};
}

std::vector<TraitLink> link_traits(const ModuleActivity& activity, std::span<const Trait> traits) {
  constexpr size_t kFewestSamples = 4;
  std::vector<TraitLink> links;
  std::vector<double> p_values;
  for (const Trait& trait : traits) {
    const auto where_known = [&](const std::vector<double>& values) {
      std::vector<double> kept;
      for (size_t i = 0; i < values.size(); ++i) {
        if (!std::isnan(trait.values[i])) kept.push_back(values[i]);
      }
      return kept;
    };
    const std::vector<double> known = where_known(trait.values);
    for (size_t module = 0; module < activity.of_module.size() && known.size() >= kFewestSamples; ++module) {
      if (activity.of_module[module].empty()) continue;
      const double r = spearman(where_known(activity.of_module[module]), known);
      if (!std::isnan(r)) {
        links.push_back({module, trait.name, known.size(), r, p_values.emplace_back(p_value_of(r, known))});
      }
    }
  }
  const std::vector<double> rates = false_discovery_rates(p_values);
  for (size_t i = 0; i < links.size(); ++i) links[i].fdr = rates[i];
  std::ranges::stable_sort(
      links, {}, [](const TraitLink& link) { return std::pair(link.p_value, -std::abs(link.correlation)); });
  return links;
}

}  // namespace genelace
