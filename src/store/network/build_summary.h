// What a finished build tells its user.
#pragma once

#include "core/progress.h"
#include "network/build/build.h"

namespace genelace {

void summarise(const Build& build, Progress& progress);

}  // namespace genelace
