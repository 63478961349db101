// The last stage of a build, in which the methods differ: from channels to a network.
#pragma once

#include "core/progress.h"
#include "network/build/build.h"
#include "network/reference/folds.h"

namespace genelace {

/// The method itself if the reference can support it. Otherwise kLearned gives way to kDiffusion,
/// and the others, if there is no labelled pair at all, to an error.
Method choose_model(Method method, const ReferenceSplit& reference, Progress& progress);

/// Fills in the accuracy, from a network that was scored without the checking genes' annotations.
void assess(Build& build, const Network& checked, const ReferenceSplit& reference);

/// Fills in the build's network and its assessment. `sums` is the weighted sum of the build's channels.
void finish_network(Build& build, const ScoredPairs& sums, const ReferenceSplit& reference,
                    Progress& progress);

}  // namespace genelace
