#include "formats/text/numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <string>

#include "core/strings.h"

namespace genelace {
namespace {

constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

double parse_plain(std::string_view cell, DecimalMark mark) {
  const fast_float::parse_options format(fast_float::chars_format::general,
                                         mark == DecimalMark::kComma ? ',' : '.');
  const char* end = cell.data() + cell.size();
  double value = 0;
  const auto parsed = fast_float::from_chars_advanced(cell.data(), end, value, format);
  if (parsed.ec != std::errc() || parsed.ptr != end || !std::isfinite(value)) return kNoNumber;
  return value;
}

}  // namespace

bool is_missing_mark(std::string_view cell) {
  return cell.empty() || is_any_of(cell, {"NA", "NaN", "-NaN", "N/A", "#N/A", "null", "None", "-", "\\N"});
}

double number_or_nan(std::string_view cell, DecimalMark mark) {
  constexpr std::string_view kMinusSign = "\u2212";
  if (const double value = parse_plain(cell, mark); !std::isnan(value)) return value;
  if (cell.ends_with('%')) return parse_plain(trim(cell.substr(0, cell.size() - 1)), mark) / 100;
  if (cell.starts_with('+') && !cell.starts_with("+-")) return parse_plain(cell.substr(1), mark);
  if (!cell.starts_with(kMinusSign)) return kNoNumber;
  return parse_plain(std::string("-").append(cell.substr(kMinusSign.size())), mark);
}

bool may_group_thousands(std::string_view cell, char mark) {
  const size_t at = cell.find(mark);
  const size_t first_digit = cell.find_first_of("0123456789");
  return at != std::string_view::npos && first_digit < at && at - first_digit <= 3 &&
         cell[first_digit] != '0' && cell.size() - at == 4 && all_digits(cell.substr(at + 1));
}

bool proves_decimal_comma(std::string_view cell) {
  return cell.find(',') != std::string_view::npos && parse_number(cell, DecimalMark::kComma) &&
         !may_group_thousands(cell, ',');
}

double widened(float value) { return parse_number(fmt::format("{}", value)).value_or(value); }

}  // namespace genelace
