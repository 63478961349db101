// Loading a project's [reference] section.
#pragma once

#include <vector>

#include "network/build/known_biology.h"
#include "project/file/section.h"
#include "project/load/inputs.h"

namespace genelace {

/// The `hidden` genes are removed before anything is counted, masked or decided.
Annotations load_annotations(const Section& section, const std::vector<bool>& hidden, Inputs& inputs);

}  // namespace genelace
