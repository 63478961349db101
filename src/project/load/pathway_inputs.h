// Loading a project's [[binding]], [[protein]], [[known]] and [[deletions]] entries.
#pragma once

#include <vector>

#include "core/regulation.h"
#include "pathways/paths.h"
#include "project/file/project_file.h"
#include "project/load/inputs.h"

namespace genelace {

inline constexpr double kLargestPValue = 0.25;  ///< A little above it, the likelihood ratio falls under 1.

/// Sorted, and each only once.
std::vector<PhysicalEdge> load_physical_edges(const Project& project, Inputs& inputs);

/// With their responses called, and with distinct names.
std::vector<DeletionProfile> load_deletions(const Project& project, Inputs& inputs);

/// Adds to each protein edge the log-odds that a built network gives its two genes.
void weigh_by_network(std::vector<PhysicalEdge>& edges, const GeneIndex& genes, const Path& result_folder);

/// Both take the [pathways] section.
GeneList load_essential(const Section& settings, Inputs& inputs);
PathLimits path_limits(const Section& settings);

}  // namespace genelace
