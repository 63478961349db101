// Writing and reading the folder of a pathway result.
#pragma once

#include <optional>
#include <vector>

#include "store/pathways/pathway_tables.h"

namespace genelace {

/// Whole or not at all. `changes` are those since an earlier result, if one was compared.
void write_pathway_folder(const Path& folder, const PathwayInference& inference,
                          const std::optional<std::vector<ChangedEdge>>& changes);

PathwayStudy read_pathway_folder(const Path& folder);

}  // namespace genelace
