#include "core/bayes_net.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "core/error.h"
#include "core/strings.h"

namespace genelace {
namespace {

void validate_table(const BayesNet& net, const BayesNode& node) {
  constexpr double kRounding = 2e-3;  // Lets a person write a third as 0.333.
  const auto fail = [&](const std::string& cause) {
    throw Error("node " + in_quotes(node.id) + ": " + cause);
  };
  if (node.states.size() < 2) fail("it needs two states or more");
  double cells = node.states.size();
  for (const size_t parent : node.parents) {
    if (std::ranges::count(node.parents, parent) > 1) fail("it lists a parent twice");
    cells *= net[parent].states.size();
  }
  if (cells != node.table.size()) {
    fail(fmt::format("its table has {} numbers where {} are needed", node.table.size(), cells));
  }
  for (size_t start = 0; start < node.table.size(); start += node.states.size()) {
    const auto row = std::span(node.table).subspan(start, node.states.size());
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    if (std::ranges::min(row) < 0) fail("its table has a negative number");
    if (std::abs(sum - 1) > kRounding) {
      fail(fmt::format("row {} of its table sums to {:.4g}, not 1", start / row.size() + 1, sum));
    }
  }
}

}  // namespace

std::vector<size_t> parents_first(const BayesNet& net) {
  std::vector<size_t> order;
  std::vector<bool> placed(net.size());
  const auto is_placed = [&](size_t node) -> bool { return placed[node]; };
  for (bool progressed = true; std::exchange(progressed, false);) {
    for (size_t node = 0; node < net.size(); ++node) {
      if (!placed[node] && std::ranges::all_of(net[node].parents, is_placed)) {
        progressed = placed[node] = true;
        order.push_back(node);
      }
    }
  }
  for (size_t start = 0; start < net.size(); ++start) {
    if (placed[start]) continue;
    size_t node = start;  // It may only hang below the cycle; walking up for long enough ends inside it.
    for (size_t step = 0; step < net.size(); ++step) {
      node = *std::ranges::find_if_not(net[node].parents, is_placed);
    }
    throw Error("node " + in_quotes(net[node].id) + ": it is its own ancestor, so the network has a cycle");
  }
  return order;
}

void validate(const BayesNet& net) {
  parents_first(net);
  for (const BayesNode& node : net) validate_table(net, node);
}

}  // namespace genelace
