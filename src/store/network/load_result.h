// Opening a result folder.
#pragma once

#include <string>

#include "network/query/result.h"
#include "system/files.h"

namespace genelace {

/// An error if the folder is no result, or a file of it is not as it was written.
Result load_result(const Path& folder);

/// The text of its report.html; empty if there is none.
std::string load_report(const Path& folder);

}  // namespace genelace
