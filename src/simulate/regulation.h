// A made-up signalling network with known signs, and noisy deletion experiments on it.
#pragma once

#include "core/random.h"
#include "core/regulation.h"

namespace genelace {

struct Regulation {
  std::vector<PhysicalEdge> edges;  ///< A known sign marks a true edge, which runs from source to target.
  std::vector<DeletionProfile> profiles;
};

/// Signalling proteins act on upper factors, those bind lower factors, and all factors bind targets. A tenth
/// of the edges are false, and a third of the regulators are deleted. The genes should number 50 or more.
Regulation simulate_regulation(size_t gene_count, Random random);

}  // namespace genelace
