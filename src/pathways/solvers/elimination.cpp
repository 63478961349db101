#include "pathways/solvers/elimination.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

#include "core/gene_sets.h"

namespace genelace {
namespace {

using Scope = std::vector<uint32_t>;
constexpr double kLowest = -std::numeric_limits<double>::infinity();
constexpr uint32_t kHeld = UINT32_MAX;

Scope united(const Scope& x, const Scope& y) {
  Scope both;
  both.reserve(x.size() + y.size());
  std::ranges::set_union(x, y, std::back_inserter(both));
  return both;
}

/// For each entry of a table over `scope`, the entry of a table over `part` that agrees with it. Variables of
/// `part` that are not in the scope add `offset`. The result is valid until the next call.
std::span<const uint32_t> projection(const Scope& scope, const Scope& part, uint32_t offset = 0) {
  thread_local std::vector<uint32_t> indices;
  indices.resize(std::max(indices.size(), size_t{1} << scope.size()));
  indices[0] = offset;
  for (size_t bit = 0; bit < scope.size(); ++bit) {
    const size_t at = std::ranges::find(part, scope[bit]) - part.begin();
    const uint32_t stride = at < part.size() ? 1U << at : 0;
    const size_t half = size_t{1} << bit;
    for (size_t i = 0; i < half; ++i) indices[half + i] = indices[i] + stride;
  }
  return {indices.data(), size_t{1} << scope.size()};
}

void add_to(BinaryFactor& table, const BinaryFactor& part) {
  const auto indices = projection(table.variables, part.variables);
  for (size_t i = 0; i < indices.size(); ++i) table.scores[i] += part.scores[indices[i]];
}

BinaryFactor zeros(Scope scope) {
  const size_t cells = size_t{1} << scope.size();
  return {std::move(scope), std::vector<double>(cells)};
}

BinaryFactor max_marginal(const BinaryFactor& table, const Scope& part) {
  BinaryFactor best{part, std::vector<double>(size_t{1} << part.size(), kLowest)};
  const auto indices = projection(table.variables, part);
  for (size_t i = 0; i < indices.size(); ++i) {
    best.scores[indices[i]] = std::max(best.scores[indices[i]], table.scores[i]);
  }
  return best;
}

BinaryFactor without_first(const BinaryFactor& table) {
  BinaryFactor best = zeros({table.variables.begin() + 1, table.variables.end()});
  for (size_t i = 0; i < best.scores.size(); ++i) {
    best.scores[i] = std::max(table.scores[2 * i], table.scores[2 * i + 1]);
  }
  return best;
}

BinaryFactor sum_of(std::span<const BinaryFactor> parts, Scope scope) {
  for (const BinaryFactor& part : parts) scope = united(scope, part.variables);
  BinaryFactor sum = zeros(std::move(scope));
  for (const BinaryFactor& part : parts) add_to(sum, part);
  return sum;
}

/// Factors over steps of the elimination instead of variables, each filed under its first step.
struct Buckets {
  std::vector<std::vector<BinaryFactor>> of_step;
  double constant = 0;

  Buckets(const FactorGraph& graph, const Scope& order, const Assignment& held_states)
      : of_step(order.size()) {
    std::vector<uint32_t> step_of(graph.variables, kHeld);
    for (uint32_t step = 0; step < order.size(); ++step) step_of[order[step]] = step;
    Scope steps;
    for (const BinaryFactor& factor : graph.factors) {
      steps.clear();
      uint32_t offset = 0;
      for (const uint32_t variable : factor.variables) {
        if (step_of[variable] == kHeld) offset |= uint32_t{held_states[variable]} << steps.size();
        steps.push_back(step_of[variable]);
      }
      BinaryFactor table{steps};
      std::erase(table.variables, kHeld);
      std::ranges::sort(table.variables);
      const auto indices = projection(table.variables, steps, offset);
      table.scores.reserve(indices.size());
      for (const uint32_t index : indices) table.scores.push_back(factor.scores[index]);
      file(std::move(table));
    }
  }

  void file(BinaryFactor table) {
    if (table.variables.empty()) {
      constant += table.scores[0];
    } else {
      of_step[table.variables[0]].push_back(std::move(table));
    }
  }
};

/// Sums of the factors, each over at most `width` variables; a factor joins the sum that it widens least.
std::vector<BinaryFactor> mini_buckets(std::vector<BinaryFactor> factors, size_t width) {
  std::ranges::stable_sort(factors, std::greater(),
                           [](const auto& factor) { return factor.variables.size(); });
  std::vector<Scope> scopes;
  std::vector<std::vector<BinaryFactor>> members;
  for (BinaryFactor& factor : factors) {
    size_t best = scopes.size();
    size_t least_growth = SIZE_MAX;
    for (size_t i = 0; i < scopes.size() && least_growth > 0; ++i) {
      const size_t joined = united(scopes[i], factor.variables).size();
      if (joined <= width && joined - scopes[i].size() < least_growth) {
        least_growth = joined - scopes[i].size();
        best = i;
      }
    }
    scopes.resize(std::max(scopes.size(), best + 1));
    members.resize(scopes.size());
    scopes[best] = united(scopes[best], factor.variables);
    members[best].push_back(std::move(factor));
  }
  std::vector<BinaryFactor> sums;
  sums.reserve(scopes.size());
  for (size_t i = 0; i < scopes.size(); ++i) sums.push_back(sum_of(members[i], scopes[i]));
  return sums;
}

/// Shifts score between two tables, leaving their sum alone, until they agree on their common variables.
void match(BinaryFactor& x, BinaryFactor& y) {
  Scope common;
  std::ranges::set_intersection(x.variables, y.variables, std::back_inserter(common));
  BinaryFactor shift = max_marginal(y, common);
  const BinaryFactor of_x = max_marginal(x, common);
  for (size_t i = 0; i < shift.scores.size(); ++i) shift.scores[i] = (shift.scores[i] - of_x.scores[i]) / 2;
  add_to(x, shift);
  for (double& score : shift.scores) score = -score;
  add_to(y, shift);
}

std::vector<Scope> neighbours_of(const FactorGraph& graph) {
  std::vector<Scope> neighbours(graph.variables);
  for (const BinaryFactor& factor : graph.factors) {
    for (const uint32_t variable : factor.variables) {
      std::ranges::remove_copy(factor.variables, std::back_inserter(neighbours[variable]), variable);
    }
  }
  for (Scope& list : neighbours) sort_unique(list);
  return neighbours;
}

}  // namespace

EliminationPlan plan_elimination(const FactorGraph& graph, size_t width, size_t holdable, Random random) {
  std::vector<Scope> neighbours = neighbours_of(graph);
  std::vector<double> urge_to_hold(graph.variables);
  for (size_t v = 0; v < graph.variables; ++v) {
    urge_to_hold[v] = (v < holdable ? 1 : 1e-9) * (0.1 + random.uniform());
  }
  Scope remaining(graph.variables);
  std::iota(remaining.begin(), remaining.end(), 0);
  std::vector<bool> done(graph.variables);

  using Entry = std::pair<size_t, uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> narrow;
  const auto offer = [&](uint32_t v) {
    if (neighbours[v].size() < width) narrow.emplace(neighbours[v].size(), v);
  };
  const auto remove = [&](uint32_t v, bool joins_neighbours) {
    done[v] = true;
    for (const uint32_t other : neighbours[v]) {
      if (joins_neighbours) neighbours[other] = united(neighbours[other], neighbours[v]);
      std::erase_if(neighbours[other], [&](uint32_t u) { return u == v || u == other; });
      offer(other);
    }
  };
  std::ranges::for_each(remaining, offer);

  EliminationPlan plan;
  while (plan.order.size() + plan.held.size() < graph.variables) {
    if (narrow.empty()) {
      std::erase_if(remaining, [&](uint32_t v) { return done[v]; });
      const auto urge = [&](uint32_t v) { return urge_to_hold[v] * neighbours[v].size(); };
      remove(plan.held.emplace_back(std::ranges::max(remaining, {}, urge)), false);
      continue;
    }
    const auto [degree, v] = narrow.top();
    narrow.pop();
    if (!done[v] && degree == neighbours[v].size()) remove(plan.order.emplace_back(v), true);
  }
  return plan;
}

Optimum maximise(const FactorGraph& graph, const EliminationPlan& plan, Assignment start) {
  Buckets buckets(graph, plan.order, start);
  std::vector<BinaryFactor> tables;
  tables.reserve(plan.order.size());
  for (uint32_t step = 0; step < plan.order.size(); ++step) {
    tables.push_back(sum_of(std::exchange(buckets.of_step[step], {}), {step}));
    buckets.file(without_first(tables.back()));
  }

  Optimum optimum{buckets.constant, std::move(start), std::vector<bool>(graph.variables)};
  for (size_t step = tables.size(); step-- > 0;) {
    BinaryFactor& table = tables[step];
    const Scope rest(table.variables.begin() + 1, table.variables.end());
    size_t index = 0;
    for (size_t bit = 0; bit < rest.size(); ++bit) {
      index |= size_t{optimum.states[plan.order[rest[bit]]]} << (bit + 1);
    }
    uint8_t& state = optimum.states[plan.order[step]];
    if (table.scores[index + state] < table.scores[index + 1 - state]) state = 1 - state;

    // The table becomes the score that is lost, at best, by each of its entries.
    const BinaryFactor above = rest.empty() ? zeros({}) : max_marginal(tables[rest[0]], rest);
    for (size_t i = 0; i < above.scores.size(); ++i) {
      const double shift = above.scores[i] - std::max(table.scores[2 * i], table.scores[2 * i + 1]);
      table.scores[2 * i] += shift;
      table.scores[2 * i + 1] += shift;
    }
    optimum.tied[plan.order[step]] = max_marginal(table, {table.variables[0]}).scores[1 - state] == 0;
  }
  return optimum;
}

double upper_bound(const FactorGraph& graph, const EliminationPlan& plan, size_t width) {
  Scope order = plan.order;
  order.insert(order.end(), plan.held.rbegin(), plan.held.rend());
  Buckets buckets(graph, order, {});
  for (size_t step = 0; step < order.size(); ++step) {
    std::vector<BinaryFactor> tables = mini_buckets(std::move(buckets.of_step[step]), width);
    for (size_t i = 1; i < tables.size(); ++i) match(tables[0], tables[i]);
    for (const BinaryFactor& table : tables) buckets.file(without_first(table));
  }
  return buckets.constant;
}

}  // namespace genelace
