// What model.json and the report both say of accuracy, beside the main figure.
#pragma once

#include "network/weighted_sum/assessment.h"
#include "store/folder/json.h"

namespace genelace {

/// Adds them to `json`.
Json with_second_opinions(Json json, const Accuracy& accuracy);

}  // namespace genelace
