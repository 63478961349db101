// Writing a result folder.
#pragma once

#include "result/build.h"
#include "system/output.h"

namespace genelace {

void write_result(const Build& build, const StagedFolder& staged);

}  // namespace genelace
