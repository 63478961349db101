// The stages of `build --method magic`, from evidence files to a network.
#pragma once

#include <span>

#include "project/evidence_source.h"
#include "project/project_file.h"
#include "reference/folds.h"
#include "result/build.h"

namespace genelace {

/// Checks the keys of a project's [magic] section.
void check_magic_settings(const Section& settings);

/// Fills in the build's data sets, channels, model and network.
void build_magic(Build& build, const Section& settings, std::span<const EvidenceSource> sources,
                 const ReferenceSplit& reference, const ScoredPairs& cross_hybridising, Inputs& inputs,
                 Progress& progress);

}  // namespace genelace
