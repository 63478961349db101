// Loading a project's [reference] section.
#pragma once

#include "project/inputs.h"
#include "project/section.h"
#include "result/build.h"

namespace genelace {

/// The `hidden` genes are removed before anything is counted, masked or decided.
Annotations load_annotations(const Section& section, const std::vector<bool>& hidden, Inputs& inputs);

}  // namespace genelace
