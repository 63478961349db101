// A result's evidence summed anew, by the rules that its build fitted.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "network/query/result.h"

namespace genelace {

struct ChannelSum {
  std::string name;
  ScoredPairs links;
  bool is_whole = true;  ///< Whether none of its data sets was left out.
};

/// For each channel, the sum of its data sets' best links, leaving out the named sets and channels. A name
/// also stands for its parts: "gasch2000" for "gasch2000/heat_shock".
std::vector<ChannelSum> channel_sums(const Result& result, std::span<const std::string> without = {});

/// The sum of those.
ScoredPairs summed_channels(const Result& result, std::span<const ChannelSum> channels);

/// The result's profiles, with no trace of the named sets and channels. The first are links of all the
/// evidence.
std::vector<GeneProfiles> profiles_without(const Result& result, std::span<const std::string> names);

}  // namespace genelace
