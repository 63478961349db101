// Data sets of one kind are merged into a channel first, and the channels into a network.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "network/calibrate/data_set.h"
#include "network/weighted_sum/weighted_sum.h"

namespace genelace {

struct Channel {
  std::string name;
  ScoredPairs links;
  SumRule rule;           ///< The one that merged its parts.
  bool physical = false;  ///< Whether all its data sets are.
  bool untested = false;  ///< Likewise.
};

/// In the order of their first data sets; a channel without links is left out.
std::vector<Channel> merge_within_channels(std::span<const DataSet> sets, const Reference& reference,
                                           bool naive_bayes);

Channel merge_across_channels(std::span<const Channel> channels, const Reference& reference,
                              bool naive_bayes);

}  // namespace genelace
