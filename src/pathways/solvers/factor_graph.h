// A sum of small tables over binary variables, to be maximised.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace genelace {

/// So low that no optimum has it, yet small enough that sums of it stay exact.
inline constexpr double kForbidden = -1e8;

struct BinaryFactor {
  std::vector<uint32_t> variables;
  std::vector<double> scores;  ///< Variable i is bit i of the index.
};

struct FactorGraph {
  size_t variables = 0;
  std::vector<BinaryFactor> factors;

  uint32_t add_variable() { return variables++; }

  /// `score` takes the variables' states as the bits of a number.
  template <typename Score>
  void add_factor(std::vector<uint32_t> scope, const Score& score) {
    std::vector<double> scores(size_t{1} << scope.size());
    for (unsigned states = 0; states < scores.size(); ++states) scores[states] = score(states);
    factors.push_back({std::move(scope), std::move(scores)});
  }
};

using Assignment = std::vector<uint8_t>;

}  // namespace genelace
