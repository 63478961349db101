// Writing a result folder.
#pragma once

#include "store/network/build_record.h"
#include "system/output.h"

namespace genelace {

void write_result(const BuildRecord& build, const StagedFolder& staged);

/// The same, into a folder that is absent, empty or an earlier result.
void save_result(const BuildRecord& build, const Path& folder);

}  // namespace genelace
