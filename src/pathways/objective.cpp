#include "pathways/objective.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace genelace {
namespace {

constexpr double kActiveAndExplains = 0.7;
constexpr double kInactive = 0.299;
constexpr double kActiveAndFails = 0.001;

double rounded(double score) { return std::round(score * 1024) / 1024; }
double allowed_if(bool condition) { return condition ? 0 : kForbidden; }

}  // namespace

double Objective::path_reward() { return rounded(std::log(kActiveAndExplains / kInactive)); }

double Objective::effect_reward(const Effect& effect) {
  // An unexplained effect is either called false or given a failing path, whichever loses less.
  return rounded(std::clamp(effect.log_ratio, 0.0, std::log(kInactive / kActiveAndFails)));
}

Objective::Objective(const PathProblem& problem) : problem_(&problem) {
  add_edge_variables();
  for (uint32_t effect = 0; effect < problem.effects.size(); ++effect) add_effect(effect);
}

void Objective::add_edge_variables() {
  const size_t edges = problem_->edges_on_paths;
  std::vector<unsigned> ways(edges);
  for (const CandidatePath& path : problem_->paths) {
    for (const auto& [edge, backward] : path.steps) ways[edge] |= backward ? 2U : 1U;
  }
  graph_.variables = edges;
  directions_.resize(edges);
  std::vector<std::optional<uint32_t>> presences(edges);
  for (uint32_t i = 0; i < edges; ++i) {
    const PhysicalEdge& edge = problem_->edges[i];
    if (edge.known_sign != 0) {
      graph_.add_factor(
          {i}, [&](unsigned represses) { return allowed_if((represses == 1) == (edge.known_sign < 0)); });
    }
    if (ways[i] == 3) directions_[i] = graph_.add_variable();
    costs_.resize(graph_.variables);
    if (const double cost = rounded(-edge.log_ratio); cost > 0) {
      const uint32_t presence = graph_.add_variable();
      presences[i] = presence;
      costs_.push_back(cost);
      graph_.add_factor({presence}, [&](unsigned present) { return -cost * present; });
    }
  }
  for (const CandidatePath& path : problem_->paths) {
    std::vector<Condition>& conditions = conditions_.emplace_back();
    for (const auto& [edge, backward] : path.steps) {
      if (const auto direction = directions_[edge]) conditions.push_back({*direction, backward});
      if (const auto presence = presences[edge]) conditions.push_back({*presence, true});
    }
  }
}

void Objective::add_effect(uint32_t effect) {
  const std::span<const CandidatePath> paths = problem_->paths_of(effect);
  uint32_t any_so_far = 0;
  for (const CandidatePath& path : paths) {
    const uint32_t active = graph_.add_variable();
    Parity parity = problem_->parity_of(path);
    parity.variables.insert(parity.variables.begin(), active);
    graph_.add_factor(parity.variables, [&](unsigned states) {
      const bool holds = (std::popcount(states >> 1U) % 2 == 1) == parity.odd;
      return (states & 1U) == 0 ? 0 : path_reward() + allowed_if(holds);
    });
    for (const Condition& condition : conditions_[&path - problem_->paths.data()]) {
      graph_.add_factor({active, condition.variable}, [&](unsigned states) {
        return allowed_if((states & 1U) == 0 || (states == 3) == condition.state);
      });
    }
    const uint32_t before = std::exchange(any_so_far, active);
    if (&path == paths.data()) continue;
    any_so_far = graph_.add_variable();
    graph_.add_factor({any_so_far, before, active}, [](unsigned states) { return allowed_if(states != 1); });
  }
  const double reward = effect_reward(problem_->effects[effect]);
  graph_.add_factor({any_so_far}, [&](unsigned explained) { return reward * explained; });
}

bool Objective::can_run(size_t path, const Assignment& states) const {
  return std::ranges::all_of(conditions_[path],
                             [&](const Condition& c) { return (states[c.variable] == 1) == c.state; });
}

bool Objective::explains(size_t path, const Assignment& states) const {
  const CandidatePath& candidate = problem_->paths[path];
  bool odd = false;
  for (const Step& step : candidate.steps) odd = odd != (states[step.edge] == 1);
  return odd == (problem_->effects[candidate.effect].change > 0) && can_run(path, states);
}

double Objective::score(const Assignment& states) const {
  double total = 0;
  for (size_t variable = 0; variable < costs_.size(); ++variable) {
    total -= costs_[variable] * states[variable];
  }
  uint32_t last_explained = UINT32_MAX;
  for (size_t path = 0; path < problem_->paths.size(); ++path) {
    if (!explains(path, states)) continue;
    const uint32_t effect = problem_->paths[path].effect;
    total += path_reward() +
             (std::exchange(last_explained, effect) == effect ? 0 : effect_reward(problem_->effects[effect]));
  }
  return total;
}

ParitySystem Objective::equations(const Assignment& states) const {
  ParitySystem system = known_signs(std::span(problem_->edges).first(problem_->edges_on_paths));
  for (size_t path = 0; path < problem_->paths.size(); ++path) {
    if (explains(path, states)) system.add(problem_->parity_of(problem_->paths[path]));
  }
  return system;
}

ParitySystem known_signs(std::span<const PhysicalEdge> edges) {
  ParitySystem system(edges.size());
  for (uint32_t i = 0; i < edges.size(); ++i) {
    if (edges[i].known_sign != 0) system.add({{i}, edges[i].known_sign < 0});
  }
  return system;
}

}  // namespace genelace
