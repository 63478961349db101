// The model.json of a pathway result.
#pragma once

#include <string>

#include "store/folder/model_file.h"
#include "store/pathways/pathway_study.h"

namespace genelace {

std::string pathway_model_json(const PathwayInference& inference, const FileRecords& files);

/// The setting that a later command needs.
size_t recorded_max_length(const Path& folder);

}  // namespace genelace
