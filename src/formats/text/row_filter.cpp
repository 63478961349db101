#include "formats/text/row_filter.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"

namespace genelace {

RowFilter::RowFilter(const Table& table, const Conditions& conditions) {
  for (const auto& [column, texts] : conditions) {
    Condition& condition = conditions_.emplace_back(Condition{table.column(column)});
    for (const std::string& written : texts) {
      const std::string_view text = trim(written);
      const bool or_equal = text.starts_with("<=") || text.starts_with(">=");
      const bool compares = text.starts_with('<') || text.starts_with('>');
      if (const auto bound = compares ? parse_number(trim(text.substr(or_equal ? 2 : 1))) : std::nullopt) {
        condition.comparisons.push_back({text[0] == '>', or_equal, *bound});
      } else {
        condition.values.push_back(written);
      }
    }
    condition.seen.resize(condition.values.size());
  }
}

bool RowFilter::passes(const Table& table) {
  bool passed = true;
  for (auto& [column, comparisons, values, seen] : conditions_) {
    const std::string_view cell = table[column];
    const auto matches = [&](const std::string& value) {
      return equal_ignoring_case(cell, value) ||
             (parse_number(value) && parse_number(value) == parse_number(cell));
    };
    const size_t index = std::ranges::find_if(values, matches) - values.begin();
    if (index < values.size()) seen[index] = true;
    passed = passed && (index < values.size() || (values.empty() && !comparisons.empty()));
    for (const auto& [above, or_equal, bound] : comparisons) {
      const double number = table.number(column);
      passed = passed && ((above ? number > bound : number < bound) || (or_equal && number == bound));
    }
  }
  return passed;
}

void RowFilter::require_values_seen(const Table& table) const {
  for (const auto& [column, comparisons, values, seen] : conditions_) {
    for (size_t i = 0; i < values.size(); ++i) {
      if (!seen[i]) {
        throw Error(table.path(), fmt::format("`where` asks for {}, but no row has that in column {}",
                                              in_quotes(values[i]), column + 1));
      }
    }
  }
}

}  // namespace genelace
