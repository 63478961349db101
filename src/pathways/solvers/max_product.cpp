#include "pathways/solvers/max_product.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace genelace {
namespace {

constexpr double kCertain = 1e3;
constexpr double kSettled = 1e-6;
constexpr size_t kMaxSweeps = 30;

}  // namespace

MaxProduct::MaxProduct(const FactorGraph& graph)
    : graph_(&graph),
      factors_of_(graph.variables),
      beliefs_(graph.variables),
      fixed_(graph.variables),
      queued_(graph.factors.size(), true) {
  for (uint32_t factor = 0; factor < graph.factors.size(); ++factor) {
    messages_.emplace_back(graph.factors[factor].variables.size());
    for (const uint32_t variable : graph.factors[factor].variables) factors_of_[variable].push_back(factor);
    queue_.push_back(factor);
  }
}

void MaxProduct::wake(uint32_t variable) {
  for (const uint32_t factor : factors_of_[variable]) {
    if (!queued_[factor]) queue_.push_back(factor);
    queued_[factor] = true;
  }
}

void MaxProduct::fix(uint32_t variable, bool state) {
  beliefs_[variable] = state ? kCertain * kCertain : -kCertain * kCertain;
  fixed_[variable] = true;
  wake(variable);
}

void MaxProduct::update(uint32_t factor) {
  const std::vector<uint32_t>& variables = graph_->factors[factor].variables;
  std::vector<double>& messages = messages_[factor];
  std::vector<double> totals = graph_->factors[factor].scores;
  for (size_t bit = 0; bit < variables.size(); ++bit) {
    const double incoming = beliefs_[variables[bit]] - messages[bit];
    for (size_t i = 0; i < totals.size(); ++i) totals[i] += (i >> bit & 1U) * incoming;
  }
  for (size_t bit = 0; bit < variables.size(); ++bit) {
    const uint32_t variable = variables[bit];
    if (fixed_[variable]) continue;
    std::array<double, 2> best{2 * kForbidden, 2 * kForbidden};
    for (size_t i = 0; i < totals.size(); ++i) best[i >> bit & 1U] = std::max(best[i >> bit & 1U], totals[i]);
    const double incoming = beliefs_[variable] - messages[bit];
    const double change = std::clamp(best[1] - best[0] - incoming, -kCertain, kCertain) - messages[bit];
    if (std::abs(change) < kSettled) continue;
    messages[bit] += change;
    beliefs_[variable] += change;
    wake(variable);
  }
}

void MaxProduct::run() {
  for (size_t budget = kMaxSweeps * graph_->factors.size(); budget > 0 && !queue_.empty(); --budget) {
    const uint32_t factor = queue_.front();
    queue_.pop_front();
    update(factor);
    queued_[factor] = false;
  }
}

}  // namespace genelace
