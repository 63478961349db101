// The one reader of tables. It works out the separator and the decimal mark, and passes over comments,
// blank rows and titles, so that every format built on it takes files as people save them.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/cells.h"
#include "formats/text/column_titles.h"
#include "formats/text/numbers.h"
#include "formats/text/text.h"

namespace genelace {

class Table {
 public:
  struct Options {
    size_t min_columns = 2;     ///< Leading rows with fewer filled cells are titles.
    bool ragged = false;        ///< Rows differ in length by design, as in a GMT file.
    TextStream::Source source;  ///< Text that is in no file.
  };
  using Row = std::vector<std::string>;

  Table(const Path& path, const Options& options);
  explicit Table(const Path& path) : Table(path, Options{}) {}

  /// The first rows that `next` will give, for working out what the columns are. Never empty.
  const std::vector<Row>& sample() const { return sample_; }
  /// The usual number of cells in a row, less any columns at the end that are empty throughout the sample.
  size_t width() const { return width_; }
  /// The most that a row may fill.
  size_t most_cells() const { return std::max(padded_width_, header_.size()); }
  /// The first comment above the table that starts so, in any case, such as "!gaf-version"; empty if none
  /// does.
  std::string_view declaration(std::string_view start) const;
  /// Whether the file marks its first row as the header: by a comment sign, or as GEO and GCT do.
  bool declares_header() const { return declares_header_; }
  /// The line of counts of a GCT file: rows, samples, and any columns and rows of metadata.
  const std::vector<size_t>& gct_counts() const { return gct_counts_; }

  /// Consumes the first row as the column names. Later repeats of it are skipped.
  /// R writes no name above the rows' names; that is recognised if they are numbers, or `rows_are_named`.
  void read_header(bool rows_are_named = false);
  const Row& header() const { return header_; }
  /// The column with one of these names, ignoring case, spaces and punctuation.
  std::optional<size_t> find_column(std::initializer_list<std::string_view> names) const;
  std::optional<size_t> find_column(bool (*is_title)(std::string_view)) const;
  /// The column with this name, or with this number counting from 1; an error if there is none.
  size_t column(const std::string& name_or_number) const;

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

  void read_ahead();
  std::optional<std::string_view> skip_geo_metadata();
  void read_gct_counts();
  void choose_separator();
  void drop_titles_above_header();
  void drop_preamble(const Options& options);
  bool split_next_line();
  std::optional<std::string_view> next_line();
  std::optional<std::string_view> next_line_of_file();

  LineReader lines_;
  std::deque<Line> ahead_;
  std::string held_line_;

  size_t line_number_ = 0;
  CellSplitter splitter_;
  char separator_ = '\t';
  DecimalMark decimal_mark_ = DecimalMark::kPoint;
  size_t width_ = 0;
  size_t padded_width_ = 0;
  std::vector<std::string> declarations_;
  std::vector<size_t> gct_counts_;
  bool declares_header_ = false;
  bool is_geo_ = false;
  bool ended_ = false;
  std::vector<Row> sample_;
  Row header_;
};

}  // namespace genelace
