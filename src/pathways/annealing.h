// Simulated annealing of the edges' states, for problems too entangled to solve exactly.
#pragma once

#include "core/random.h"
#include "pathways/objective.h"

namespace genelace {

/// The states of the edge variables at the end of one run.
Assignment anneal(const Objective& objective, size_t sweeps, Random random);

}  // namespace genelace
