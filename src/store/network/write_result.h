// Writing a result folder.
#pragma once

#include "store/network/build_record.h"
#include "system/output.h"

namespace genelace {

void write_result(const BuildRecord& build, const StagedFolder& staged);

}  // namespace genelace
