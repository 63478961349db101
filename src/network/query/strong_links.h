// The part of a network in which groups and modules are looked for.
#pragma once

#include <vector>

#include "core/progress.h"
#include "network/query/result.h"

namespace genelace {

/// The links that join two `wanted` genes and are at least so likely. For 0, the network's best are taken:
/// five for each of its genes.
Graph strong_links(const Result& result, double min_probability, const std::vector<bool>& wanted,
                   Progress& progress);

}  // namespace genelace
