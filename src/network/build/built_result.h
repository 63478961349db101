// Asking questions of a build without saving it.
#pragma once

#include "network/build/build.h"
#include "network/query/result.h"

namespace genelace {

Result result_of(Build build);
Result result_of(std::shared_ptr<const Build> build);

}  // namespace genelace
