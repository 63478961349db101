#include "io/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/error.h"
#include "core/strings.h"

namespace genelace {
namespace {

constexpr size_t kSampleRows = 100;
constexpr size_t kMaxLinesInCell = 100;
constexpr size_t kWideTable = 10;  // A sentence is unlikely to have as many words by chance.
constexpr size_t kMaxColumns = 1'000'000;

bool is_separator(char c) { return c == '\t' || c == ',' || c == ';' || c == ' '; }

bool is_comment(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  return (line.starts_with('#') && !line.starts_with("#N/A")) || line.starts_with('!') ||
         line.starts_with('^');
}

bool is_blank(std::string_view line) { return line.find_first_not_of(" \t,;\"") == std::string_view::npos; }

size_t filled_cells(std::span<const std::string_view> cells) {
  return std::ranges::count_if(cells, [](std::string_view cell) { return !cell.empty(); });
}

/// Up to the last that is filled.
size_t used_cells(std::span<const std::string_view> cells) {
  while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
  return cells.size();
}

/// The commonest value; of equally common ones the largest.
size_t mode(const std::vector<size_t>& values) {
  std::map<size_t, size_t, std::greater<>> counts;
  for (const size_t value : values) ++counts[value];
  return counts.empty()
             ? 0
             : std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first;
}

}  // namespace

Table::Table(const Path& path, Options options) : lines_(path) {
  for (size_t rows = 0; rows < kSampleRows;) {
    const auto line = lines_.next();
    if (!line) break;
    if (line->size() > kMaxColumns &&
        std::ranges::count_if(*line, is_separator) > std::ptrdiff_t{kMaxColumns}) {
      lines_.fail("the row has more than a million cells");
    }
    if (is_blank(*line) || to_lower(line->substr(0, 4)) == "sep=") continue;
    // Of a run of comments only the last can be a header.
    if (!ahead_.empty() && is_comment(ahead_.back().text) && is_comment(*line)) ahead_.pop_back();
    ahead_.push_back({std::string(*line), lines_.line_number()});
    if (!is_comment(*line)) ++rows;
  }
  choose_separator();
  if (!options.ragged || options.min_columns == 1) drop_titles_above_header();
  drop_preamble(options);
  size_t widest = 1;
  for (const Line& line : ahead_) {
    if (is_comment(line.text)) continue;
    splitter_.split(line.text, separator_);
    sample_.emplace_back(cells().begin(), cells().end());
    widest = std::max(widest, used_cells(cells()));
    if (std::ranges::any_of(cells(), proves_decimal_comma)) decimal_mark_ = DecimalMark::kComma;
  }
  width_ = std::min(width_, std::max(widest, options.min_columns));
  if (sample_.empty()) {
    throw Error(path, options.min_columns > 1
                          ? fmt::format("found no table of {} or more columns", options.min_columns)
                          : "the file is empty");
  }
}

void Table::choose_separator() {
  for (const char separator : {'\t', ';', ',', ' '}) {
    std::vector<size_t> widths;
    for (const Line& line : ahead_) {
      if (is_comment(line.text)) continue;
      splitter_.split(line.text, separator);
      widths.push_back(size());
    }
    // Titles may outnumber the rows of a tiny table, so the last row can vouch for a tab alone.
    const size_t divided = std::ranges::count_if(widths, [](size_t width) { return width > 1; });
    if (2 * divided > widths.size() || (separator == '\t' && divided > 0 && widths.back() > 1)) {
      std::erase(widths, 1);
      separator_ = separator;
      width_ = padded_width_ = mode(widths);
      return;
    }
  }
  width_ = padded_width_ = 1;
}

void Table::drop_titles_above_header() {
  constexpr size_t kMaxTitleLines = 5;
  size_t fullest = 0;
  for (size_t i = 0; i < std::min(kMaxTitleLines, ahead_.size()); ++i) {
    splitter_.split(ahead_[i].text, separator_);
    if (is_comment(ahead_[i].text)) {
      if (fullest != 1 || width_ < 3 || filled_cells(cells()) != width_) continue;
      ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<ptrdiff_t>(i));
      return;
    }
    if (std::ranges::any_of(cells(), is_gene_column_title)) {
      // Genes are sometimes called GENE1 or ID2, but then the row is no fuller than those above it.
      const bool is_header =
          fullest > 0 && filled_cells(cells()) > fullest && is_gene_column_title(cells()[0]) &&
          std::ranges::none_of(cells(), [](auto cell) { return parse_number(cell).has_value(); });
      if (is_header) ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<ptrdiff_t>(i));
      return;
    }
    fullest = std::max(fullest, filled_cells(cells()));
  }
}

void Table::drop_preamble(const Options& options) {
  std::optional<Line> comment;
  for (; !ahead_.empty(); ahead_.pop_front()) {
    splitter_.split(ahead_.front().text, separator_);
    if (is_comment(ahead_.front().text)) {
      const size_t titles = filled_cells(cells());
      const bool could_be_header =
          size() == width_ && titles > 1 && 2 * titles > width_ && titles == used_cells(cells());
      const bool is_titled = separator_ == '\t' || std::ranges::count_if(cells(), is_gene_column_title) >
                                                       (separator_ == ' ' ? 1 : 0);
      comment = could_be_header && is_titled ? std::optional(ahead_.front()) : std::nullopt;
      continue;
    }
    // A title is a short row, or one padded with empty cells; a header that R wrote is one cell short.
    const size_t filled = filled_cells(cells());
    const bool has_spare_title =
        size() == width_ + 1 && width_ >= kWideTable && is_gene_column_title(cells()[0]);
    const bool is_sentence =
        separator_ == ' ' && size() != width_ && size() + 1 != width_ && !has_spare_title;
    const bool is_short = size() + 1 < width_ || (filled <= 2 && filled * 3 < width_ && !cells()[0].empty());
    if (filled >= options.min_columns && (options.ragged || (!is_sentence && !is_short))) break;
  }
  if (comment && !ahead_.empty()) {
    const size_t start = comment->text.starts_with('"') ? 1 : 0;
    comment->text.erase(start, comment->text.find_first_not_of("#!^ ", start) - start);
    ahead_.push_front(*comment);
    header_was_comment_ = true;
  }
}

bool Table::is_numeric(size_t column) const {
  ptrdiff_t balance = 0;
  for (const Row& row : std::span(sample_).subspan(1)) {
    if (column >= row.size() || is_missing_mark(row[column])) continue;
    const bool is_number = is_number_in_any_style(row[column]);
    balance += is_number ? 1 : -1;
  }
  return balance > 0;
}

bool Table::starts_with_header() const {
  const Row& first = sample_.front();
  for (size_t column = 0; column < first.size(); ++column) {
    const std::string& cell = first[column];
    // "1.5x" above numbers is a bad number, not a name.
    const bool is_name = !is_missing_mark(cell) && (is_letter(cell[0]) || cell[0] == '_');
    if (is_name && is_numeric(column)) return true;
  }
  return header_was_comment_;
}

void Table::read_header(bool rows_are_named) {
  next();
  header_.assign(cells().begin(), cells().end());
  const auto rows = std::span(sample_).subspan(1);
  const auto ends_filled = [&](const Row& row) { return row.size() == padded_width_ && !row.back().empty(); };
  const auto is_numbered = [](const Row& row) { return all_digits(row[0]); };
  if (header_.size() + 1 == padded_width_ && std::ranges::any_of(rows, ends_filled) &&
      (rows_are_named || std::ranges::all_of(rows, is_numbered))) {
    header_.insert(header_.begin(), "");
  }
}

std::optional<size_t> Table::find_column(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header_, column_key(name), column_key);
    if (found != header_.end()) return found - header_.begin();
  }
  return std::nullopt;
}

std::optional<size_t> Table::find_column(bool (*is_title)(std::string_view)) const {
  const auto found = std::ranges::find_if(header_, is_title);
  return found == header_.end() ? std::nullopt : std::optional<size_t>(found - header_.begin());
}

size_t Table::column(const std::string& name_or_number) const {
  if (const auto exact = std::ranges::find(header_, name_or_number); exact != header_.end()) {
    return exact - header_.begin();
  }
  if (all_digits(name_or_number)) {
    const double number = parse_number(name_or_number).value_or(0);
    if (number >= 1 && number <= padded_width_) return static_cast<size_t>(number) - 1;
    throw Error(path(), fmt::format("there is no column {}: the table has {}", name_or_number, width_));
  }
  if (const auto found = find_column({name_or_number})) return *found;
  throw Error(path(),
              "no column is named " + in_quotes(name_or_number) + suggestion(name_or_number, header_));
}

std::optional<std::string_view> Table::next_line() {
  if (ahead_.empty()) {
    const auto line = lines_.next();
    line_number_ = lines_.line_number();
    return line;
  }
  held_line_ = std::move(ahead_.front().text);
  line_number_ = ahead_.front().number;
  ahead_.pop_front();
  return held_line_;
}

bool Table::split_next_line() {
  auto line = next_line();
  while (line &&
         (line->find(required_text_) == std::string_view::npos || is_blank(*line) || is_comment(*line))) {
    line = next_line();
  }
  if (!line) return false;
  // Tab-separated databases do not quote, so there a stray quote is only a character.
  if (splitter_.split(*line, separator_) || separator_ == '\t') return true;
  if (std::ranges::none_of(cells(), [](std::string_view cell) { return cell.starts_with('"'); })) return true;

  const size_t first_line = line_number_;
  std::string record(*line);
  for (size_t joined = 0; joined < kMaxLinesInCell && (line = next_line()); ++joined) {
    if (splitter_.split(record.append(" ").append(*line), separator_)) return true;
  }
  throw Error(path(), first_line, "a quoted cell is not closed");
}

bool Table::next() {
  while (split_next_line()) {
    if (!std::ranges::equal(cells(), header_)) return true;
  }
  return false;
}

double Table::number(size_t column) const {
  const std::string_view cell = (*this)[column];
  const double value = number_or_nan(cell, decimal_mark_);
  if (!std::isnan(value) || is_missing_mark(cell)) return value;
  const char* cause = "is not a number";
  if (parse_number(cell)) {
    cause = "has a decimal point, but other numbers here have a decimal comma";
  } else if (parse_number(cell, DecimalMark::kComma)) {
    cause = "has a comma that may mark decimals or thousands; write it with a decimal point and no grouping";
  }
  fail(fmt::format("{} in column {} {}", in_quotes(cell), column + 1, cause));
}

double Table::required_number(size_t column) const {
  const double value = number(column);
  if (std::isnan(value)) fail(fmt::format("column {} needs a number", column + 1));
  return value;
}

void Table::require_cells(size_t least, size_t most) const {
  if (size() < least) fail(fmt::format("the row has {} cells where {} are needed", size(), least));
  if (size() > most && filled_cells(cells().subspan(most)) > 0) {
    fail(fmt::format("the row has {} cells, but the table has {} columns", size(), most));
  }
}

void Table::fail(const std::string& cause) const { throw Error(path(), line_number_, cause); }

RowFilter::RowFilter(const Table& table, const Conditions& conditions) {
  for (const auto& [column, values] : conditions) {
    conditions_.push_back({table.column(column), values, std::vector<bool>(values.size())});
  }
}

bool RowFilter::passes(const Table& table) {
  bool passed = true;
  for (Condition& condition : conditions_) {
    const auto matches = [&](const std::string& value) {
      return equal_ignoring_case(table[condition.column], value);
    };
    const size_t index = std::ranges::find_if(condition.values, matches) - condition.values.begin();
    if (index < condition.values.size()) condition.seen[index] = true;
    passed = passed && index < condition.values.size();
  }
  return passed;
}

void RowFilter::require_values_seen(const Table& table) const {
  for (const auto& [column, values, seen] : conditions_) {
    for (size_t i = 0; i < values.size(); ++i) {
      if (!seen[i]) {
        throw Error(table.path(), fmt::format("`where` asks for {}, but no row has that in column {}",
                                              in_quotes(values[i]), column + 1));
      }
    }
  }
}

}  // namespace genelace
