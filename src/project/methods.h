// The last stage of a build, in which the methods differ: from channels to a network.
#pragma once

#include <string>
#include <vector>

#include "core/progress.h"
#include "reference/folds.h"
#include "result/build.h"

namespace genelace {

/// The first is the default.
std::vector<std::string> build_methods();
std::vector<std::string> learned_parts();

/// The method itself if the reference can support it. Otherwise "learned" gives way to "diffusion",
/// and the others, if there is no labelled pair at all, to an error.
std::string choose_model(const std::string& method, const ReferenceSplit& reference, Progress& progress);

/// Fills in the build's network and its assessment. `sums` is the weighted sum of the build's channels.
void finish_network(Build& build, const ScoredPairs& sums, const ReferenceSplit& reference,
                    Progress& progress);

}  // namespace genelace
