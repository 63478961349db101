// Pathways in the formats of Cytoscape and Graphviz.
#pragma once

#include <string>

#include "store/pathways/pathway_study.h"

namespace genelace {

/// The edges on paths, and a table of their attributes under Cytoscape's names for them.
void write_pathway_sif(const Path& sif, const Path& attributes, const PathwayStudy& study);

/// One graph for each model.
std::string pathway_dot(const PathwayStudy& study);

}  // namespace genelace
