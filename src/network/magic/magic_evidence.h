// Evidence as MAGIC's Bayesian network sees it, and the network that is laid out for it
// (Troyanskaya, Dolinski, Owen, Altman and Botstein 2003).
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/bayes_net.h"
#include "network/calibrate/data_set.h"

namespace genelace {

inline constexpr std::string_view kMagicRoot = "FunctionallyRelated";

/// One observed node. A pair is in state 0 if both its genes were measured and it is not listed.
struct ObservedSet {
  RawSet set;                 ///< Sorted by genes, with higher scores stronger.
  std::string hidden_parent;  ///< Empty for a child of the root.
  std::vector<bool> measured;
  std::vector<uint8_t> states;  ///< Of each listed pair.
  std::vector<std::string> state_names;

  Calibration test;  ///< Of the listed pairs against the reference, without a curve.

  std::string node_id() const;
};

/// A yes-or-no node or, if `graded` and the scores differ, one of none, low (the lowest 60% of the listed
/// pairs), medium and high (the top 10%). The genes of the listed pairs count as `measured` too.
ObservedSet observe(RawSet set, std::string hidden_parent, bool graded, const GeneList& measured,
                    size_t gene_count);

/// The root, a hidden node for each distinct parent, and the observed nodes, with genelace's own starting
/// tables.
BayesNet lay_out_network(std::span<const ObservedSet> sets);

}  // namespace genelace
