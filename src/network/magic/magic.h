// MAGIC's Bayesian network applied to every pair of genes. Few patterns of evidence occur, so each is
// counted or inferred once.
#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "network/magic/inference.h"
#include "network/magic/magic_evidence.h"

namespace genelace {

class Magic {
 public:
  static constexpr size_t kMaxSets = 256;

  /// An error if the network lacks the root, or a node with the right states for some set.
  Magic(BayesNet net, std::span<const ObservedSet> sets, size_t gene_count);

  /// By EM over all labelled pairs, with the present tables as the prior.
  void learn(const Reference& reference);

  const BayesNet& network() const { return net_; }
  /// The log-odds of the root with nothing observed.
  double prior_log_odds() const;
  /// A set as the result folder records it: each listed pair with the log-likelihood ratio of its state
  /// alone.
  DataSet describe(size_t set) const;
  /// The log-likelihood ratio of every pair that some set lists, and of any other that reaches `min_score`.
  ScoredPairs scores(double min_score) const;

 private:
  using SetMask = std::bitset<kMaxSets>;

  Observation nothing_listed(const SetMask& measured) const;
  /// Calls `visit(b, pattern)` for each later gene that some set pairs with `a`, in order.
  void for_each_listed(GeneId a, const std::function<void(GeneId, const Observation&)>& visit) const;
  double log_odds(const Observation& observed) const;
  std::vector<CountedObservation> count_patterns(const Reference& reference) const;

  BayesNet net_;
  CliqueTree tree_;
  std::span<const ObservedSet> sets_;
  size_t root_ = 0;
  size_t related_ = 0;              ///< The root's state "yes".
  std::vector<size_t> nodes_;       ///< Of each set.
  std::vector<std::string> codes_;  ///< For each set, its node's index of each state.
  std::vector<SetMask> classes_;    ///< The distinct combinations of sets that measured a gene.
  std::vector<uint32_t> class_of_;
};

}  // namespace genelace
