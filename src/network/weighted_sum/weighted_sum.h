// Merging log-likelihood scores by the weighted sum of Lee, Li and Marcotte 2007.
#pragma once

#include <span>
#include <vector>

#include "core/link_list.h"
#include "core/pairs.h"
#include "network/reference/reference.h"

namespace genelace {

/// With a pair's scores of at least T sorted downwards as L0, L1, ...: L0 + the sum of Li / (D * i).
struct SumRule {
  double decay = 1;          ///< D
  double threshold = 0;      ///< T
  bool naive_bayes = false;  ///< The plain sum instead, which takes the scores to be independent.

  /// 0 if no score reaches the threshold.
  float operator()(std::span<const float> descending) const;
};

/// Every pair that any source has, with all its scores. They are gathered a block of genes at a time, and
/// never all held. The sources must outlive it.
class ScoreStacks {
 public:
  explicit ScoreStacks(size_t gene_count) : gene_count_(gene_count) {}

  void add(const ScoredPairs& source) { in_memory_.push_back(&source); }
  void add(const LinkList& source) { stored_.push_back(&source); }

  /// The pairs with a positive sum; of more than `capacity`, the best.
  ScoredPairs merge(const SumRule& rule, size_t capacity = SIZE_MAX) const;

  /// The rule, naive Bayes included, with the largest area under cumulative LLS against genes covered.
  SumRule best_rule(const Reference& reference) const;

 private:
  ScoredPairs pairs_in_block(size_t block) const;

  size_t gene_count_;
  std::vector<const ScoredPairs*> in_memory_;
  std::vector<const LinkList*> stored_;
};

}  // namespace genelace
