// Opening a result folder.
#pragma once

#include <span>
#include <string>

#include "formats/text/table_writer.h"
#include "network/query/result.h"
#include "system/files.h"

namespace genelace {

/// An error if the folder is no result, or a file of it is not as it was written.
Result load_result(const Path& folder);

/// Repeats one of its tables, in which the `text_columns` are known by their titles and the rest hold
/// numbers.
void copy_saved_table(const Path& path, std::span<const std::string> text_columns, TableWriter& out);

/// The text of its report.html; empty if there is none.
std::string load_report(const Path& folder);

}  // namespace genelace
