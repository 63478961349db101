// Writing a result folder.
#pragma once

#include "result/build.h"

namespace genelace {

/// Whole or not at all. Files that the user added to an earlier result are kept.
void write_result(const Build& build, const Path& folder);

}  // namespace genelace
