// The paper's factor graph, as a log score relative to the model that explains nothing.
#pragma once

#include "pathways/paths.h"
#include "pathways/solvers/factor_graph.h"

namespace genelace {

/// The variables are: each path edge's sign (1 represses), numbered as the edges; then the directions and
/// presences that are in doubt; then one for each path's activity, and a chain for each effect's "some path".
/// Scores are multiples of 1/1024, so that ties are exact.
class Objective {
 public:
  /// A variable that must have this state for a path to run.
  struct Condition {
    uint32_t variable;
    bool state;
  };

  explicit Objective(const PathProblem& problem);

  const PathProblem& problem() const { return *problem_; }
  const FactorGraph& graph() const { return graph_; }
  /// The variables below this describe edges; the others follow from them.
  size_t edge_variables() const { return costs_.size(); }
  /// 1 is backward. None if all paths use the edge the same way.
  std::optional<uint32_t> direction_of(uint32_t edge) const { return directions_[edge]; }
  const std::vector<Condition>& conditions_of(size_t path) const { return conditions_[path]; }

  /// For each path that explains its effect.
  static double path_reward();
  /// For an effect that has such a path.
  static double effect_reward(const Effect& effect);
  /// Of state 1: more than zero only for the presence of an edge that is probably false.
  double cost_of(uint32_t variable) const { return costs_[variable]; }

  bool can_run(size_t path, const Assignment& states) const;
  bool explains(size_t path, const Assignment& states) const;
  double score(const Assignment& states) const;
  /// The known signs, and the demands of the paths that explain their effects.
  ParitySystem equations(const Assignment& states) const;

 private:
  void add_edge_variables();
  void add_effect(uint32_t effect);

  const PathProblem* problem_;
  FactorGraph graph_;
  std::vector<double> costs_;
  std::vector<std::optional<uint32_t>> directions_;
  std::vector<std::vector<Condition>> conditions_;
};

/// A system over the edges that holds only their known signs.
ParitySystem known_signs(std::span<const PhysicalEdge> edges);

}  // namespace genelace
