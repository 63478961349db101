#include "pathways/search.h"

#include <cmath>
#include <numeric>

#include "core/parallel.h"
#include "pathways/annealing.h"
#include "pathways/solvers/elimination.h"
#include "pathways/solvers/max_product.h"

namespace genelace {
namespace {

constexpr size_t kStarts = 4;
constexpr size_t kSweeps = 300;
constexpr size_t kPartWidth = 9;
constexpr size_t kPlans = 8;
constexpr size_t kBoundWidth = 14;

/// Uses the freedom that the explaining paths leave to make more paths explain.
void use_free_signs(const Objective& objective, Assignment& states) {
  const PathProblem& problem = objective.problem();
  ParitySystem system = objective.equations(states);
  for (size_t path = 0; path < problem.paths.size(); ++path) {
    if (objective.can_run(path, states)) system.add(problem.parity_of(problem.paths[path]));
  }
  const Assignment choices = states;
  for (uint32_t edge = 0; edge < system.size(); ++edge) states[edge] = system.value(edge, choices) ? 1 : 0;
}

/// Optimises under each plan in turn until none helps, and gathers the ties seen at the last score.
Optimum polish(const Objective& objective, std::span<const EliminationPlan> plans, Assignment states) {
  const FactorGraph& graph = objective.graph();
  states.resize(graph.variables);
  Optimum best{objective.score(states), std::move(states), std::vector<bool>(graph.variables)};
  for (size_t round = 0, idle = 0; idle < plans.size(); ++round, ++idle) {
    Assignment start = best.states;
    if (idle == 0) use_free_signs(objective, start);
    Optimum found = maximise(graph, plans[round % plans.size()], std::move(start));
    if (found.score > best.score) {
      best = std::move(found);
      idle = 0;
    } else if (found.score == best.score) {
      for (size_t v = 0; v < graph.variables; ++v) best.tied[v] = best.tied[v] || found.tied[v];
    }
  }
  return best;
}

/// From the best of some optima. A sign is open if they tie or differ on it, or if the paths of one leave it
/// free.
Solution summarise(const Objective& objective, std::span<const Optimum> optima) {
  const Optimum& best = *std::ranges::max_element(optima, {}, &Optimum::score);
  Solution solution{
      .states = best.states, .open = std::vector<bool>(objective.edge_variables()), .score = best.score};
  for (const Optimum& optimum : optima) {
    if (optimum.score < best.score) continue;
    const ParitySystem system = objective.equations(optimum.states);
    if (&optimum == &best) solution.groups = system.groups();
    for (uint32_t v = 0; v < solution.open.size(); ++v) {
      if (optimum.tied[v] || optimum.states[v] != best.states[v] ||
          (v < system.size() && !system.is_determined(v))) {
        solution.open[v] = true;
      }
    }
  }
  return solution;
}

EliminationPlan plan_for(const Objective& objective, size_t width, const Random& random) {
  return plan_elimination(objective.graph(), width, objective.edge_variables(), random);
}

}  // namespace

Solution search_configurations(const Objective& objective, uint64_t seed, size_t exact_width) {
  const FactorGraph& graph = objective.graph();
  const EliminationPlan whole = plan_for(objective, exact_width, Random(0));
  if (whole.held.empty()) {
    Solution solution =
        summarise(objective, std::vector{maximise(graph, whole, Assignment(graph.variables))});
    solution.bound = solution.score;
    solution.exact = true;
    return solution;
  }

  const size_t part_width = std::min(kPartWidth, exact_width);
  const auto plans =
      parallel_map(kPlans, [&](size_t i) { return plan_for(objective, part_width, Random(seed, i)); });
  double bound = 0;
  std::vector<Optimum> optima(kStarts);
  parallel_for(kStarts + 1, [&](size_t i) {
    if (i == kStarts) {
      bound = upper_bound(graph, whole, std::min(kBoundWidth, exact_width));
    } else {
      optima[i] = polish(objective, plans, anneal(objective, kSweeps, Random(seed, kPlans + i)));
    }
  });
  Solution solution = summarise(objective, optima);
  solution.bound = std::max(bound, solution.score);
  return solution;
}

Solution fix_recursively(const Objective& objective) {
  constexpr double kTie = 1e-3;
  const PathProblem& problem = objective.problem();
  const size_t variables = objective.edge_variables();
  std::vector<size_t> connections(variables);
  for (const CandidatePath& path : problem.paths) {
    for (const Step& step : path.steps) ++connections[step.edge];
  }
  std::vector<uint32_t> unfixed(variables);
  std::iota(unfixed.begin(), unfixed.end(), 0);
  std::ranges::stable_sort(unfixed, std::greater(), [&](uint32_t v) { return connections[v]; });

  Solution solution{Assignment(variables), std::vector<bool>(variables), std::vector<uint32_t>(variables)};
  MaxProduct messages(objective.graph());
  for (uint32_t group = 0; !unfixed.empty(); ++group) {
    if (group > 0) messages.fix(unfixed.front(), false);
    messages.run();
    std::erase_if(unfixed, [&](uint32_t v) {
      if (std::abs(messages.preference(v)) < kTie) return false;
      solution.states[v] = messages.preference(v) > 0 ? 1 : 0;
      solution.open[v] = group > 0;
      solution.groups[v] = group;
      messages.fix(v, solution.states[v] == 1);
      return true;
    });
  }
  solution.score = objective.score(solution.states);
  solution.bound =
      std::max(solution.score,
               upper_bound(objective.graph(), plan_for(objective, kBoundWidth, Random(0)), kBoundWidth));
  return solution;
}

}  // namespace genelace
