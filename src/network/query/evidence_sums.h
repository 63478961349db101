// A result's evidence summed anew, by the rules that its build fitted.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "network/query/result.h"

namespace genelace {

/// For each channel, the sum of its data sets' best links, leaving out the named sets and channels. A name
/// also stands for its parts: "gasch2000" for "gasch2000/heat_shock".
std::vector<ScoredPairs> channel_sums(const Result& result, std::span<const std::string> without = {});

/// The sum of those.
ScoredPairs summed_evidence_without(const Result& result, std::span<const std::string> names);

}  // namespace genelace
