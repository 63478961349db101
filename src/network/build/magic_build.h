// The stages of a build by MAGIC, from sources to a network.
#pragma once

#include <span>
#include <vector>

#include "network/build/build.h"
#include "network/magic/magic_evidence.h"

namespace genelace {

/// An observed node for each set of pairs, and for each clustering of each group of arrays.
std::vector<ObservedSet> observe_sources(const Study& study, const Reference& training,
                                         const BuildOptions& options, Progress& progress);

/// Fills in the build's data sets, channels, model and network.
void finish_magic(Build& build, std::span<const ObservedSet> sets, const ReferenceSplit& reference,
                  Progress& progress);

}  // namespace genelace
