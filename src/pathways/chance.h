// How much paths would explain if the deletions had changed other genes.
#pragma once

#include <span>
#include <vector>
#include "pathways/model.h"

namespace genelace {

struct Explained {
  size_t effects = 0;
  size_t determined_edges = 0;  ///< By the paths alone, however sure their signs are.
};

Explained explained_by(const PathwayModel& model);

struct ChanceBaseline {
  size_t permutations = 0;
  double effects = 0;  ///< Means over them.
  double determined_edges = 0;
  double p_value = 1;  ///< Of explaining as many effects.
};

using PathSolver = std::function<Solution(const Objective&)>;

/// Each permutation gives every gene the responses of another, alike in all profiles, and solves the problem
/// anew.
ChanceBaseline chance_baseline(const PathwayModel& observed, const std::vector<PhysicalEdge>& edges,
                               const Knockouts& knockouts, const PathSolver& solve, size_t permutations,
                               uint64_t seed);

}  // namespace genelace
