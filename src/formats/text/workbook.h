// The sheets of Excel workbooks (.xlsx), as tab-separated text.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "system/files.h"

namespace genelace {

/// The paths of the sheets that hold a table, in the workbook's order.
std::vector<Path> tables_of_workbook(const Path& workbook);

/// Gives a sheet's text a piece at a time, and nothing at the end. Lines have the numbers of their rows.
/// The path is a sheet's, or that of a workbook with one table.
std::function<std::string_view()> sheet_text(const Path& path);

}  // namespace genelace
