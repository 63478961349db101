#include "formats/text/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.h"
#include "core/strings.h"

namespace genelace {
namespace {

// The sample has the least number of rows, and more while they are short.
constexpr size_t kLeastSampleRows = 100;
constexpr size_t kMostSampleRows = 500;
constexpr size_t kSampleBytes = size_t{1} << 15U;
constexpr size_t kMostDeclarations = 50;
constexpr size_t kMaxLinesInCell = 100;
constexpr size_t kWideTable = 10;  // A sentence is unlikely to have as many words by chance.
constexpr size_t kMaxColumns = 1'000'000;

bool is_separator(char c) { return c == '\t' || c == ',' || c == ';' || c == ' '; }

bool is_comment(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  return (line.starts_with('#') && !line.starts_with("#N/A")) || line.starts_with('!') ||
         line.starts_with('^');
}

std::string_view unquoted(std::string_view line) { return line.substr(line.starts_with('"') ? 1 : 0); }

bool starts_with_any_of(std::string_view line, Titles starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) {
    return equal_ignoring_case(unquoted(line).substr(0, start.size()), start);
  });
}

/// The last two bytes are those of a no-break space.
bool is_blank(std::string_view line) {
  return line.find_first_not_of(" \t,;\"\xC2\xA0") == std::string_view::npos;
}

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

/// Counts as some spreadsheets show them: whole below 1000, and otherwise with three digits after a point.
bool has_points_for_thousands(std::span<const Table::Row> rows, size_t column) {
  constexpr size_t kTellingCells = 10;
  size_t whole = 0;
  size_t grouped = 0;
  for (const Table::Row& row : rows.subspan(1)) {
    if (column >= row.size() || row[column] == "0" || !parse_number(row[column])) continue;
    const bool is_grouped = may_group_thousands(row[column], '.');
    if (!is_grouped && (row[column].size() > 3 || !all_digits(row[column]))) return false;
    ++(is_grouped ? grouped : whole);
  }
  return std::min(whole, grouped) >= kTellingCells;
}

}  // namespace

Table::Table(const Path& path, const Options& options) : lines_(path, options.source) {
  read_ahead();
  read_gct_counts();
  choose_separator();
  if (!declares_header_ && (!options.ragged || options.min_columns == 1)) drop_titles_above_header();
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
  if (!options.ragged && width_ > 1 && has_points_for_thousands(sample_, width_ - 1)) {
    throw Error(
        path,
        fmt::format(
            "the points in column {} seem to mark thousands, not decimals; save the numbers without grouping",
            width_));
  }
}

void Table::read_ahead() {
  for (size_t rows = 0, bytes = 0;
       rows < kLeastSampleRows || (rows < kMostSampleRows && bytes < kSampleBytes);) {
    auto line = next_line_of_file();
    if (line && rows == 0 &&
        starts_with_any_of(*line,
                           {"!Series_", "^DATABASE", "^SERIES", "^DATASET", "^PLATFORM", "^Annotation"})) {
      declarations_.emplace_back(unquoted(*line));
      line = skip_geo_metadata();
    }
    if (!line) break;
    if (line->size() > kMaxColumns &&
        std::ranges::count_if(*line, is_separator) > std::ptrdiff_t{kMaxColumns}) {
      lines_.fail("the row has more than a million cells");
    }
    if (is_blank(*line) || starts_with_any_of(*line, {"sep="})) continue;
    if (is_comment(*line)) {
      if (declarations_.size() < kMostDeclarations) {
        declarations_.emplace_back(unquoted(*line).substr(0, 200));
      }
      // Of a run of comments only the last can be a header.
      if (!ahead_.empty() && is_comment(ahead_.back().text)) ahead_.pop_back();
    } else {
      ++rows;
      bytes += line->size();
    }
    ahead_.push_back({std::string(*line), lines_.line_number()});
  }
}

/// Free text there may hold line breaks, so nothing counts before the table's header.
std::optional<std::string_view> Table::skip_geo_metadata() {
  is_geo_ = declares_header_ = true;
  ahead_.clear();
  bool has_begun = false;
  while (const auto line = lines_.next()) {
    if (starts_with_any_of(*line, {"ID_REF", "ID\t"}) || (has_begun && !is_blank(*line))) return line;
    if (starts_with_any_of(*line, {"^SERIES", "!Sample_platform_id"}) &&
        declarations_.size() < kMostDeclarations) {
      declarations_.emplace_back(unquoted(*line).substr(0, 200));
    }
    has_begun = has_begun || starts_with_any_of(*line, {"!series_matrix_table_begin", "!dataset_table_begin",
                                                        "!platform_table_begin"});
  }
  throw Error(path(),
              "this GEO file has no table of values; for a sequencing study, use its supplementary counts");
}

void Table::read_gct_counts() {
  if (ahead_.size() < 2 || !starts_with_any_of(ahead_[0].text, {"#1.2", "#1.3"})) return;
  std::string counts = ahead_[1].text;
  std::ranges::replace_if(counts, [](char c) { return is_separator(c) || c == '"'; }, ' ');
  const auto words = split(counts, ' ');
  const auto is_count = [](std::string_view word) { return all_digits(word) && word.size() < 10; };
  if ((words.size() != 2 && words.size() != 4) || !std::ranges::all_of(words, is_count)) return;
  for (const std::string_view word : words) gct_counts_.push_back(std::stoul(std::string(word)));
  gct_counts_.resize(4);
  ahead_.erase(ahead_.begin(), ahead_.begin() + 2);
  declares_header_ = true;
}

void Table::choose_separator() {
  width_ = padded_width_ = 1;
  size_t most_regular = 0;
  for (const char separator : {'\t', ';', ',', ' '}) {
    if (separator == ' ' && width_ > 1) return;
    std::vector<size_t> widths;
    size_t misquoted = 0;
    for (const Line& line : ahead_) {
      if (is_comment(line.text)) continue;
      misquoted += splitter_.split(line.text, separator) ? 0 : 1;
      widths.push_back(size());
    }
    // Titles may outnumber the rows of a tiny table, so the last row can vouch for a tab alone.
    const size_t divided = std::ranges::count_if(widths, [](size_t width) { return width > 1; });
    if (2 * divided <= widths.size() && (separator != '\t' || divided == 0 || widths.back() == 1)) continue;
    std::erase(widths, 1);
    // Cells may hold lists with semicolons, or numbers with commas: the true separator gives even rows.
    const size_t usual = mode(widths);
    const size_t even = std::ranges::count(widths, usual) + (widths[0] + 1 == usual ? 1 : 0);
    const size_t regular = even - std::min(even, misquoted);
    if (width_ > 1 && regular <= most_regular) continue;
    most_regular = regular;
    separator_ = separator;
    width_ = padded_width_ = usual;
    if (separator == '\t') return;
  }
}

/// Above the header there may be titles, a legend, or the names of groups of columns. The header is fuller
/// than all of those, and has no numbers.
void Table::drop_titles_above_header() {
  constexpr size_t kMaxTitleLines = 50;
  const auto has_number = [&] { return std::ranges::any_of(cells(), is_number_in_any_style); };
  const auto is_filled = [](std::string_view cell) { return !is_missing_mark(cell); };
  size_t fullest = 0;
  for (size_t i = 0; i < std::min(kMaxTitleLines, ahead_.size()); ++i) {
    splitter_.split(ahead_[i].text, separator_);
    const size_t filled = std::ranges::count_if(cells(), is_filled);
    const bool titles_genes = is_gene_column_title(cells()[0]);
    bool is_header = false;
    if (is_comment(ahead_[i].text)) {
      if (fullest != 1 || width_ < 3 || filled != width_) continue;
      is_header = true;
    } else if (has_number() && 2 * filled > width_) {
      return;
    } else if (fullest > 0 && filled > fullest && !has_number()) {
      is_header = titles_genes;
      if (!is_header && 2 * fullest <= filled && filled > 3 && i + 1 < ahead_.size()) {
        splitter_.split(ahead_[i + 1].text, separator_);
        is_header = has_number();
      }
    }
    if (is_header) ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<ptrdiff_t>(i));
    if (is_header || (titles_genes && 2 * filled > width_)) return;
    fullest = std::max(fullest, filled);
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
    declares_header_ = true;
  }
}

std::string_view Table::declaration(std::string_view start) const {
  const auto found = std::ranges::find_if(
      declarations_, [&](const std::string& line) { return starts_with_any_of(line, {start}); });
  return found == declarations_.end() ? std::string_view() : *found;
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

std::optional<std::string_view> Table::next_line_of_file() {
  const auto line = ended_ ? std::nullopt : lines_.next();
  // In a GEO family file, other tables follow.
  ended_ = !line || (is_geo_ && starts_with_any_of(*line, {"!platform_table_end"}));
  return ended_ ? std::nullopt : line;
}

std::optional<std::string_view> Table::next_line() {
  if (ahead_.empty()) {
    const auto line = next_line_of_file();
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
  while (line && (is_blank(*line) || is_comment(*line))) {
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

}  // namespace genelace
