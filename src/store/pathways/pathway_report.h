// The report.html of a pathway result.
#pragma once

#include <span>
#include <string>

#include "store/pathways/pathway_study.h"
#include "system/files.h"

namespace genelace {

/// `model_json` is the text of the result's model.json.
std::string pathway_report(const PathwayInference& inference, std::span<const Experiment> experiments,
                           const std::string& model_json);

/// Returns false if the folder has no such report, or cannot be written to.
bool add_learning_curves(const Path& folder, const LearningCurves& curves);

}  // namespace genelace
