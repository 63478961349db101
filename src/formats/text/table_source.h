// Where a table comes from: a file, or text that was pasted or made in memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/text/table.h"

namespace genelace {

struct TableSource {
  Path path;  ///< With a `text`, only what messages call it.
  std::optional<std::string> text;

  /// This must outlive the table.
  Table open(Table::Options options = {}) const {
    if (text) options.source = [rest = std::string_view(*text)]() mutable { return std::exchange(rest, {}); };
    return {path, options};
  }
};

}  // namespace genelace
