// GEO's platform tables, which say what gene each probe measures.
#pragma once

#include <string>
#include <vector>

#include "core/strings.h"
#include "formats/text/table.h"

namespace genelace {

/// For each probe, in lower case, its gene's names, best first. A probe of several genes has none.
using Platform = StringMap<std::vector<std::string>>;

bool is_platform_table(const Table& table);

/// A GPL table, annotation or SOFT file; or any table of probe and gene.
Platform read_platform(const Path& path);

}  // namespace genelace
