// Max-product on a junction tree: exact where the tables stay small, and a bound where they do not.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.h"
#include "pathways/solvers/factor_graph.h"

namespace genelace {

struct EliminationPlan {
  std::vector<uint32_t> order;
  std::vector<uint32_t> held;  ///< The variables that must keep their states for the tables to stay small.
};

/// Least-connected first, so that no table spans more than `width` variables. Only variables below
/// `holdable` are held, unless no other choice is left; `random` varies which.
EliminationPlan plan_elimination(const FactorGraph& graph, size_t width, size_t holdable, Random random);

struct Optimum {
  double score = 0;
  Assignment states;
  std::vector<bool> tied;  ///< Whether another assignment of this score has the variable's other state.
};

/// The best assignment that agrees with `start` on the held variables, and elsewhere as far as ties allow.
Optimum maximise(const FactorGraph& graph, const EliminationPlan& plan, Assignment start);

/// A score that no assignment exceeds, by mini-buckets with matched max-marginals (Ihler et al. 2012).
double upper_bound(const FactorGraph& graph, const EliminationPlan& plan, size_t width);

}  // namespace genelace
