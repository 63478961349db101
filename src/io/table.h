// The one reader of tables. It works out the separator and the decimal mark, and passes over comments,
// blank rows and titles, so that every format built on it takes files as people save them.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells.h"
#include "io/column_titles.h"
#include "io/numbers.h"
#include "io/text.h"

namespace genelace {

class Table {
 public:
  struct Options {
    size_t min_columns = 2;  ///< Leading rows with fewer filled cells are titles.
    bool ragged = false;     ///< Rows differ in length by design, as in a GMT file.
  };
  using Row = std::vector<std::string>;

  Table(const Path& path, Options options);
  explicit Table(const Path& path) : Table(path, Options{}) {}

  /// The first rows that `next` will give, for working out what the columns are. Never empty.
  const std::vector<Row>& sample() const { return sample_; }
  /// The usual number of cells in a row, less any columns at the end that are empty throughout the sample.
  size_t width() const { return width_; }
  /// The most that a row may fill.
  size_t most_cells() const { return std::max(padded_width_, header_.size()); }
  /// Whether the first row is evidently a header: it was a comment, or has text above a column of numbers.
  bool starts_with_header() const;
  /// Whether most of a column's sampled cells below the first row that are not missing are numbers.
  bool is_numeric(size_t column) const;

  /// Consumes the first row as the column names. Later repeats of it are skipped.
  /// R writes no name above the rows' names; that is recognised if they are numbers, or `rows_are_named`.
  void read_header(bool rows_are_named = false);
  const Row& header() const { return header_; }
  /// The column with one of these names, ignoring case, spaces and punctuation.
  std::optional<size_t> find_column(std::initializer_list<std::string_view> names) const;
  std::optional<size_t> find_column(bool (*is_title)(std::string_view)) const;
  /// The column with this name, or with this number counting from 1; an error if there is none.
  size_t column(const std::string& name_or_number) const;

  /// From now on, lines that lack this text are passed over unread. A quick way to find a few rows.
  void skip_lines_without(std::string text) { required_text_ = std::move(text); }
  bool next();
  std::span<const std::string_view> cells() const { return splitter_.cells(); }
  size_t size() const { return cells().size(); }
  /// Empty beyond the row's end.
  std::string_view operator[](size_t column) const {
    return column < size() ? cells()[column] : std::string_view();
  }
  /// NaN for a missing value; an error for text.
  double number(size_t column) const;
  /// The same, but a missing value is an error too.
  double required_number(size_t column) const;
  /// An error unless the row has this many cells, not counting empty ones at its end beyond them.
  void require_cells(size_t least, size_t most) const;

  const Path& path() const { return lines_.path(); }
  size_t line_number() const { return line_number_; }
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  struct Line {
    std::string text;
    size_t number;
  };

  void choose_separator();
  void drop_titles_above_header();
  void drop_preamble(const Options& options);
  bool split_next_line();
  std::optional<std::string_view> next_line();

  LineReader lines_;
  std::deque<Line> ahead_;
  std::string held_line_;
  std::string required_text_;
  size_t line_number_ = 0;
  CellSplitter splitter_;
  char separator_ = '\t';
  DecimalMark decimal_mark_ = DecimalMark::kPoint;
  size_t width_ = 0;
  size_t padded_width_ = 0;
  bool header_was_comment_ = false;
  std::vector<Row> sample_;
  Row header_;
};

/// Passes the rows where each of some columns has one of the listed values, in any case.
class RowFilter {
 public:
  using Conditions = std::vector<std::pair<std::string, std::vector<std::string>>>;

  RowFilter() = default;
  RowFilter(const Table& table, const Conditions& conditions);

  bool passes(const Table& table);
  /// An error if a listed value was in no row, as when it is misspelt.
  void require_values_seen(const Table& table) const;

 private:
  struct Condition {
    size_t column;
    std::vector<std::string> values;
    std::vector<bool> seen;
  };
  std::vector<Condition> conditions_;
};

}  // namespace genelace
