#include "network/magic/magic_evidence.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/statistics.h"

namespace genelace {
namespace {

/// GeNIe allows letters, digits and underscores, with a letter first.
std::string as_identifier(std::string name) {
  std::ranges::replace_if(name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return is_letter(name.front()) ? name : "n" + name;
}

/// Chance pairs show the evidence as often as the data do, and true ones many times as often.
std::vector<double> starting_table(const ObservedSet& observed) {
  const double pairs = pair_count(std::count(observed.measured.begin(), observed.measured.end(), true));
  const size_t states = observed.state_names.size();
  std::vector<double> table(2 * states);
  for (size_t state = 1; state < states; ++state) {
    const double share = std::min(0.2, (std::ranges::count(observed.states, state) + 0.5) / (pairs + 1));
    const double ratio = (states == 2 ? 30 : 2.0 * state * state) * (observed.hidden_parent.empty() ? 1 : 10);
    const double present = 0.9 / (states - 1) * ratio * share / (ratio * share + 0.9 / (states - 1));
    table[state] = std::min(share, present) / 2;
    table[states + state] = present;
    table[0] -= table[state];
    table[states] -= present;
  }
  table[0] += 1;
  table[states] += 1;
  if (observed.hidden_parent.empty()) return table;

  std::vector<double> if_weak(states);
  for (size_t state = 0; state < states; ++state) {
    if_weak[state] = std::lerp(table[state], table[states + state], 0.2);
  }
  table.insert(table.begin() + static_cast<ptrdiff_t>(states), if_weak.begin(), if_weak.end());
  return table;
}

/// With two states, one observation would settle it, and a second could add nothing.
BayesNode hidden_node(const std::string& id) {
  return {id, {"no", "weak", "strong"}, {0}, {0.99, 0.009, 0.001, 0.85, 0.08, 0.07}};
}

}  // namespace

std::string ObservedSet::node_id() const { return as_identifier(set.name); }

ObservedSet observe(RawSet set, std::string hidden_parent, bool graded, const GeneList& measured,
                    size_t gene_count) {
  if (set.direction == Direction::kLower) {
    for (ScoredPair& pair : set.pairs) pair.score = -pair.score;
  }
  sort_by_genes(set.pairs);
  ObservedSet observed{std::move(set), std::move(hidden_parent), membership(measured, gene_count)};
  std::vector<double> scores;
  scores.reserve(observed.set.pairs.size());
  for (const auto& [a, b, score] : observed.set.pairs) {
    observed.measured[a] = observed.measured[b] = true;
    scores.push_back(score);
  }
  observed.states.assign(scores.size(), 1);
  observed.state_names = {"no", "yes"};
  if (!graded || scores.empty() || std::ranges::min(scores) == std::ranges::max(scores)) return observed;

  observed.state_names = {"none", "low", "medium", "high"};
  const std::vector<double> rank = ranks(scores);
  for (size_t i = 0; i < rank.size(); ++i) {
    observed.states[i] += std::ranges::count_if(
        std::array{0.6, 0.9}, [&](double cut) { return rank[i] + 0.5 > cut * rank.size(); });
  }
  return observed;
}

BayesNet lay_out_network(std::span<const ObservedSet> sets) {
  BayesNet net{{std::string(kMagicRoot), {"no", "yes"}, {}, {0.99, 0.01}}};
  for (const ObservedSet& observed : sets) {
    size_t parent = 0;
    if (!observed.hidden_parent.empty()) {
      const std::string id = as_identifier(observed.hidden_parent);
      parent = std::ranges::find(net, id, &BayesNode::id) - net.begin();
      if (parent == net.size()) net.push_back(hidden_node(id));
    }
    net.push_back({observed.node_id(), observed.state_names, {parent}, starting_table(observed)});
  }
  return net;
}

}  // namespace genelace
