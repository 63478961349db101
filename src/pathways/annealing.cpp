#include "pathways/annealing.h"

#include <cmath>
#include <map>
#include <utility>

namespace genelace {
namespace {

/// Flips some variables. A path has a bit for each way in which it can fail, and a move toggles some of
/// those.
struct Move {
  std::vector<uint32_t> variables;
  std::vector<std::pair<uint32_t, uint32_t>> toggles;  ///< Path and bit.
};
constexpr uint32_t kWrongParity = 1;

/// Each variable alone, and all the signs around a gene, which leaves the paths through that gene as they
/// are.
std::vector<Move> moves_of(const Objective& objective) {
  const PathProblem& problem = objective.problem();
  std::vector<Move> moves(objective.edge_variables());
  for (uint32_t path = 0; path < problem.paths.size(); ++path) {
    for (const Step& step : problem.paths[path].steps) {
      moves[step.edge].toggles.emplace_back(path, kWrongParity);
    }
    uint32_t bit = kWrongParity;
    for (const auto& condition : objective.conditions_of(path)) {
      moves[condition.variable].toggles.emplace_back(path, bit *= 2);
    }
  }
  std::map<GeneId, Move> around;
  for (uint32_t variable = 0; variable < moves.size(); ++variable) {
    const bool is_sign = variable < problem.edges_on_paths;
    if (is_sign && problem.edges[variable].known_sign != 0) continue;
    moves[variable].variables = {variable};
    if (!is_sign) continue;
    for (const GeneId gene : {problem.edges[variable].source, problem.edges[variable].target}) {
      Move both{std::move(around[gene].variables)};
      both.variables.push_back(variable);
      std::ranges::set_symmetric_difference(around[gene].toggles, moves[variable].toggles,
                                            std::back_inserter(both.toggles));
      around[gene] = std::move(both);
    }
  }
  std::erase_if(moves, [](const Move& move) { return move.variables.empty(); });
  for (auto& [gene, move] : around) {
    if (move.variables.size() > 1) moves.push_back(std::move(move));
  }
  return moves;
}

class State {
 public:
  explicit State(const Objective& objective) : objective_(&objective), states_(objective.edge_variables()) {
    const PathProblem& problem = objective.problem();
    for (size_t i = 0; i < problem.edges_on_paths; ++i) states_[i] = problem.edges[i].known_sign < 0 ? 1 : 0;
    for (const Effect& effect : problem.effects) effects_.push_back({0, Objective::effect_reward(effect)});
    for (size_t path = 0; path < problem.paths.size(); ++path) {
      const Parity parity = problem.parity_of(problem.paths[path]);
      uint32_t faults = parity.odd ? kWrongParity : 0;
      for (const uint32_t edge : parity.variables) faults ^= states_[edge];
      uint32_t bit = kWrongParity;
      for (const auto& condition : objective.conditions_of(path)) {
        faults |= (bit *= 2) * (condition.state ? 1 : 0);
      }
      paths_.push_back({faults, problem.paths[path].effect});
      effects_[paths_.back().effect].explaining += faults == 0 ? 1 : 0;
    }
  }

  /// Returns the change in score. A move undoes itself.
  double apply(const Move& move) {
    double change = 0;
    for (const uint32_t variable : move.variables) {
      states_[variable] ^= 1U;
      change -= objective_->cost_of(variable) * (2 * states_[variable] - 1);
    }
    for (const auto& [path, bit] : move.toggles) {
      auto& [faults, effect] = paths_[path];
      const int gained = static_cast<int>(faults == bit) - static_cast<int>(faults == 0);
      faults ^= bit;
      auto& [explaining, reward] = effects_[effect];
      change += gained * path_reward_ +
                reward * (static_cast<int>(explaining + gained > 0) - static_cast<int>(explaining > 0));
      explaining += gained;
    }
    return change;
  }

  const Assignment& states() const { return states_; }

 private:
  struct PathState {
    uint32_t faults;
    uint32_t effect;
  };
  struct EffectState {
    int explaining;
    double reward;
  };

  const Objective* objective_;
  double path_reward_ = Objective::path_reward();
  Assignment states_;
  std::vector<PathState> paths_;
  std::vector<EffectState> effects_;
};

}  // namespace

Assignment anneal(const Objective& objective, size_t sweeps, Random random) {
  constexpr double kHottest = 8;
  constexpr double kColdest = 0.4;
  const std::vector<Move> moves = moves_of(objective);
  State state(objective);
  for (size_t sweep = 0; sweep < sweeps; ++sweep) {
    const double temperature = kHottest * std::pow(kColdest / kHottest, (sweep + 1.0) / sweeps);
    for (const Move& move : moves) {
      const double change = state.apply(move) / temperature;
      if (change < -10 || (change < 0 && !random.chance(std::exp(change)))) state.apply(move);
    }
  }
  return state.states();
}

}  // namespace genelace
