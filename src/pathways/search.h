// The best signs and directions, and which of them the data leave open.
#pragma once

#include "pathways/objective.h"

namespace genelace {

struct Solution {
  Assignment states;
  /// For each edge variable, whether it differs between equally good configurations.
  std::vector<bool> open;
  /// For each edge, a label shared by open signs that depend on each other.
  std::vector<uint32_t> groups;
  double score = 0;
  double bound = 0;    ///< No configuration scores more.
  bool exact = false;  ///< Whether `open` is proven complete.
};

/// Exact if a junction tree with tables of at most `exact_width` variables is found. Otherwise annealing,
/// then exact optimisation of large parts of the problem with the rest held.
Solution search_configurations(const Objective& objective, uint64_t seed, size_t exact_width = 18);

/// The paper's method: max-product, fixing the best-connected open sign again and again.
Solution fix_recursively(const Objective& objective);

}  // namespace genelace
