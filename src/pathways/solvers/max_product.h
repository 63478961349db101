// Loopy max-product: quick, and exact only on a tree.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "pathways/solvers/factor_graph.h"

namespace genelace {

class MaxProduct {
 public:
  explicit MaxProduct(const FactorGraph& graph);

  /// Passes messages until they settle, or for a bounded time if they do not.
  void run();
  void fix(uint32_t variable, bool state);
  /// By how much state 1 is thought better than state 0.
  double preference(uint32_t variable) const { return beliefs_[variable]; }

 private:
  void update(uint32_t factor);
  void wake(uint32_t variable);

  const FactorGraph* graph_;
  std::vector<std::vector<uint32_t>> factors_of_;
  std::vector<std::vector<double>> messages_;  ///< From each factor to its variables, as preferences.
  std::vector<double> beliefs_;
  std::vector<bool> fixed_;
  std::deque<uint32_t> queue_;
  std::vector<bool> queued_;
};

}  // namespace genelace
