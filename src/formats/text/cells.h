// Cutting one line of a table into cells.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace genelace {

class CellSplitter {
 public:
  /// A space as separator stands for any run of spaces and tabs.
  /// Returns false, and cuts at every separator, if the line's quotes do not follow the CSV rules.
  bool split(std::string_view line, char separator);
  /// Trimmed; valid while the line is, and until the next split.
  const std::vector<std::string_view>& cells() const { return cells_; }

 private:
  void split_plain(std::string_view line, char separator);
  bool split_quoted(std::string_view line, char separator);

  std::vector<std::string_view> cells_;
  std::vector<uint32_t> ends_;
  std::string unquoted_;
};

}  // namespace genelace
