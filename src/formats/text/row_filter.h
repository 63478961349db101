// A project's `where`: which rows of a table are wanted.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/text/table.h"

namespace genelace {

inline constexpr std::string_view kFilteredOut = "left out by `where`";

/// Passes the rows where each of some columns has one of the listed values, in any case, and meets every
/// listed comparison, such as ">= 0.9".
class RowFilter {
 public:
  using Conditions = std::vector<std::pair<std::string, std::vector<std::string>>>;

  RowFilter() = default;
  RowFilter(const Table& table, const Conditions& conditions);

  bool passes(const Table& table);
  /// An error if a listed value was in no row, as when it is misspelt.
  void require_values_seen(const Table& table) const;

 private:
  struct Comparison {
    bool above = false;
    bool or_equal = false;
    double bound = 0;
  };
  struct Condition {
    size_t column;
    std::vector<Comparison> comparisons;
    std::vector<std::string> values;
    std::vector<bool> seen;
  };

  std::vector<Condition> conditions_;
};

}  // namespace genelace
