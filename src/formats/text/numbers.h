// Numbers as people and spreadsheets write them.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

namespace genelace {

enum class DecimalMark : uint8_t { kPoint, kComma };

/// Empty, NA, NaN, null, #N/A and their kin.
bool is_missing_mark(std::string_view cell);
/// The finite number that fills the whole cell, if there is one.
double number_or_nan(std::string_view cell, DecimalMark mark);
/// Inline, because returning an optional from a call costs as much as the parsing.
inline std::optional<double> parse_number(std::string_view cell, DecimalMark mark = DecimalMark::kPoint) {
  const double value = number_or_nan(cell, mark);
  return std::isnan(value) ? std::nullopt : std::optional(value);
}
/// As the comma of "1,234" or the point of "1.234".
bool may_group_thousands(std::string_view cell, char mark);
/// Whether the cell is a number whose comma can only be a decimal mark: "0,5" is, "1,234" is not.
bool proves_decimal_comma(std::string_view cell);

inline bool is_number_in_any_style(std::string_view cell) {
  return parse_number(cell) || parse_number(cell, DecimalMark::kComma);
}

/// The double with the fewest digits that stands for this float: 0.1 and not 0.10000000149.
double widened(float value);

}  // namespace genelace
