#include "formats/detect/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.h"
#include "core/identifiers.h"

namespace genelace {
namespace {

using enum ColumnType;
using Rows = std::span<const Table::Row>;

/// Fewer rows than this can have any pattern by chance.
constexpr size_t kTellingRows = 20;

std::string_view cell_of(const Table::Row& row, size_t column) {
  return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

/// "1.5x" is a bad number, not a word.
bool is_word(std::string_view cell) {
  return !is_missing_mark(cell) &&
         (is_letter(cell[0]) || cell[0] == '_' || std::ranges::count_if(cell, is_letter) > 1) &&
         !is_any_of(cell, {"inf", "-inf", "#DIV/0!", "#NUM!", "#VALUE!"}) && !is_number_in_any_style(cell);
}

bool has_go_id(std::string_view cell) {
  for (size_t colon = 2; (colon = cell.find(':', colon)) < cell.size() - 1; ++colon) {
    if (is_digit(cell[colon + 1]) && equal_ignoring_case(cell.substr(colon - 2, 2), "GO")) return true;
  }
  return false;
}

void count_number(std::string_view cell, double value, CellCounts& counts) {
  ++counts.numbers;
  counts.whole += value == std::floor(value) ? 1 : 0;
  counts.unsigned_whole += all_digits(cell) ? 1 : 0;
  counts.within_one += value >= 0 && value <= 1 ? 1 : 0;
  counts.above_two += value > 2 ? 1 : 0;
}

void count_text(std::string_view cell, const NameResolver& names, CellCounts& counts) {
  counts.words += is_word(cell) ? 1 : 0;
  counts.phrases += cell.find(' ') != std::string_view::npos ? 1 : 0;
  counts.terms += has_go_id(cell) ? 1 : 0;
  counts.accessions += is_accession(cell) ? 1 : 0;
  const bool is_known = names.find(cell).is_known();
  counts.features += is_known ? 1 : 0;
  counts.foreign += !is_known && names.has_index() && names.index()->is_foreign_id(cell) ? 1 : 0;
}

CellCounts count_cells(Rows rows, size_t column, const NameResolver& names) {
  CellCounts counts;
  std::set<std::string_view> distinct;
  for (const Table::Row& row : rows) {
    const std::string_view cell = cell_of(row, column);
    double value = number_or_nan(cell, DecimalMark::kPoint);
    if (std::isnan(value) && (is_missing_mark(cell) || is_any_of(cell, {"-inf"}))) continue;
    if (std::isnan(value)) value = number_or_nan(cell, DecimalMark::kComma);
    ++counts.filled;
    if (std::isnan(value)) {
      count_text(cell, names, counts);
      distinct.insert(cell);
    } else {
      count_number(cell, value, counts);
    }
  }
  counts.distinct = distinct.size();
  return counts;
}

bool recurs_below(const Table& table, const std::string& cell) {
  return std::ranges::any_of(Rows(table.sample()).subspan(1), [&](const Table::Row& row) {
    return std::ranges::find(row, cell) != row.end();
  });
}

/// What programs call two columns that nobody has named.
bool titles_two_sides(const Table& table) {
  const Table::Row& first = table.sample()[0];
  return first.size() > 1 && table.sample().size() > 1 &&
         is_any_of(first[0] + ' ' + first[1], {"a b", "x y", "x1 x2", "v1 v2"}) &&
         !recurs_below(table, first[0]) && !recurs_below(table, first[1]);
}

/// Samples may be titled by numbers, such as time points, but those start at 0 or above and then rise.
bool has_numbers_for_titles(const Table& table, const NameResolver& names) {
  const Table::Row& row = table.sample()[0];
  if (names.knows(row[0])) return false;
  if (row[0].empty() || row.size() < table.width() || row[0].find(' ') != std::string::npos) return true;
  std::vector<double> numbers{0};
  for (const std::string& cell : std::span(row).subspan(1)) {
    const auto number =
        parse_number(cell, cell.find(',') == std::string::npos ? DecimalMark::kPoint : DecimalMark::kComma);
    if (number) numbers.push_back(*number);
  }
  const bool looks_like_gene =
      std::ranges::any_of(row[0], is_digit) && std::ranges::any_of(row[0], is_letter);
  return !looks_like_gene && std::ranges::is_sorted(numbers);
}

/// The first row is a header if it is not like the rows below it.
bool starts_with_header(const Table& table, const NameResolver& names, const LayoutHints& hints) {
  const Table::Row& first = table.sample()[0];
  size_t genes = 0;
  size_t titles = 0;
  size_t non_numbers = 0;
  std::vector<bool> unlike;  // For each column of names.
  for (size_t column = 0; column < first.size() && non_numbers < kTellingRows; ++column) {
    const std::string& cell = first[column];
    if (is_missing_mark(cell) || is_number_in_any_style(cell)) continue;
    const CellCounts below = count_cells(Rows(table.sample()).subspan(1), column, names);
    const bool is_gene = names.knows(cell);
    if (below.mostly(below.numbers)) {
      ++non_numbers;
      // A column of Entrez ids may have a symbol here and there.
      const bool is_among_ids = is_gene && column < 2 && below.mostly(below.unsigned_whole);
      titles += is_word(cell) && !is_among_ids ? 1 : 0;
      continue;
    }
    const bool may_be_title = !is_gene && !recurs_below(table, cell);
    genes += is_gene ? 1 : 0;
    titles += may_be_title && (is_gene_column_title(cell) || (below.mostly(below.terms) && !has_go_id(cell)))
                  ? 1
                  : 0;
    unlike.push_back(may_be_title && is_unlike_those_below(table, column));
  }
  if (genes >= 2) return false;
  if (titles > 0 || non_numbers > 1 || (unlike.size() > 1 && unlike[0] && unlike[1]) ||
      titles_two_sides(table)) {
    return true;
  }
  return hints.is_matrix && (non_numbers > 0 ? !names.knows(first[0]) : has_numbers_for_titles(table, names));
}

ColumnType type_of_text(const Column& column, const NameResolver& names) {
  const CellCounts& cells = column.cells;
  if (is_chromosome_title(column.title) || is_position_title(column.title)) return kAnnotation;
  if (cells.mostly(cells.features)) return kGenes;
  if (4 * cells.terms > cells.filled) return kTerms;
  if (cells.mostly(cells.phrases)) return kText;
  return !names.has_index() && (is_gene_column_title(column.title) || cells.mostly(cells.accessions))
             ? kGenes
             : kNames;
}

bool counts_the_rows(Rows rows, size_t column) {
  const double start = parse_number(cell_of(rows[0], column)).value_or(2);
  for (size_t i = 0; i < rows.size(); ++i) {
    if (parse_number(cell_of(rows[i], column)) != start + i) return false;
  }
  return start <= 1;
}

bool differ_only_in_digits(std::string x, std::string y) {
  std::erase_if(x, is_digit);
  std::erase_if(y, is_digit);
  return !x.empty() && x == y;
}

/// Whole numbers at the start of a row are ids, unless they count the rows or the genes' names follow them.
ColumnType type_of_leading_numbers(std::span<const Column> columns, Rows rows) {
  const std::string& title = columns[0].title;
  if (columns.size() == 1) return kGenes;
  const Column& next = columns[1];
  const auto is_repeated = [](const Table::Row& row, const Table::Row& below) { return row[0] == below[0]; };
  if (next.holds_names() && std::ranges::adjacent_find(rows, is_repeated) != rows.end()) return kGenes;
  if (next.type == kGenes || (next.type == kNames && !title.empty() &&
                              !next.cells.mostly(next.cells.filled - next.cells.distinct))) {
    return kRowNumbers;
  }
  if (counts_the_rows(rows, 0) &&
      (rows.size() >= kTellingRows || cell_of(rows[0], 0) == "0" || next.holds_names())) {
    return kRowNumbers;
  }
  if (next.type == kNames && title.empty() && !next.title.empty()) return kRowNumbers;
  return differ_only_in_digits(title, next.title) && !is_any_of(title, {"x1", "v1"}) ? kMeasurements : kGenes;
}

ColumnType type_of_numbers(const Column& column) {
  const CellCounts& cells = column.cells;
  const std::string key = column_key(column.title);
  if (is_chromosome_title(column.title) || is_annotation_title(column.title)) return kAnnotation;
  if (cells.mostly(cells.unsigned_whole) &&
      (key.find("entrez") != std::string::npos ||
       (key != "id" && key != "idx" && is_gene_column_title(column.title)))) {
    return kGenes;
  }
  // A P-value's title is trusted whatever is below it, but "p" and "q" could also title samples.
  if (is_p_title(column.title) && (key.size() > 1 || cells.within_one == cells.numbers)) return kPValues;
  return is_summary_title(column.title) ? kStatistics : kMeasurements;
}

template <typename Test>
ptrdiff_t count_measurements(std::span<const Column> columns, const Test& test) {
  return std::ranges::count_if(
      columns, [&](const Column& column) { return column.type == kMeasurements && test(column.cells); });
}

/// Whole numbers describe the gene if they are titled as positions, or come before samples that have
/// fractions.
void find_annotation(std::vector<Column>& columns, size_t rows) {
  const bool has_places = std::ranges::count_if(columns, [](const Column& column) {
                            return is_chromosome_title(column.title) || is_position_title(column.title);
                          }) > 1;
  for (auto& [title, type, cells] : columns) {
    if (type == kMeasurements && cells.whole == cells.numbers && has_places && is_position_title(title)) {
      type = kAnnotation;
    }
  }
  const auto is_whole = [](const CellCounts& cells) { return cells.mostly(cells.whole); };
  if (rows < kTellingRows ||
      count_measurements(columns, std::not_fn(is_whole)) <= count_measurements(columns, is_whole)) {
    return;
  }
  for (auto& [title, type, cells] : columns) {
    if (type != kMeasurements) continue;
    if (cells.whole < cells.numbers) return;
    // A time course may start with a column of zeros.
    if (cells.within_one < cells.numbers) type = kAnnotation;
  }
}

/// Statistics are those titled so beside a P-value, and fractions among samples whose values are far larger.
void find_statistics(std::vector<Column>& columns, size_t rows) {
  const auto is_bounded = [](const CellCounts& cells) {
    return cells.within_one == cells.numbers && cells.whole < cells.numbers;
  };
  const auto large =
      count_measurements(columns, [](const CellCounts& cells) { return cells.mostly(cells.above_two); });
  const bool bounded_are_p_values =
      rows >= kTellingRows && large > 1 && large >= count_measurements(columns, is_bounded);
  // The P-values of a test come with fold changes; those of detection do not.
  const bool has_test = std::ranges::count(columns, kPValues, &Column::type) > 0 &&
                        std::ranges::any_of(columns, is_fold_change_title, &Column::title);
  const auto is_test_column = [&](size_t i) { return i < columns.size() && columns[i].type == kPValues; };
  for (size_t i = 0; i < columns.size(); ++i) {
    auto& [title, type, cells] = columns[i];
    if (type != kMeasurements) continue;
    // One letter could also title a sample.
    if (has_test && is_test_statistic_title(title) &&
        (title.size() > 1 || is_test_column(i - 1) || is_test_column(i + 1))) {
      type = kStatistics;
    } else if (bounded_are_p_values && is_bounded(cells)) {
      type = kPValues;
    }
  }
}

}  // namespace

bool is_unlike_those_below(const Table& table, size_t column) {
  const Rows rows = Rows(table.sample()).subspan(1);
  const auto has_small_letter = [](std::string_view cell) {
    return std::ranges::any_of(cell, [](char c) { return c >= 'a' && c <= 'z'; });
  };
  const std::string& top = table.sample()[0][column];
  return has_small_letter(top) && std::ranges::none_of(top, is_digit) && !rows.empty() &&
         std::ranges::all_of(rows, [&](const Table::Row& row) {
           const std::string_view cell = cell_of(row, column);
           return !has_small_letter(cell) ||
                  (rows.size() >= kTellingRows && std::ranges::any_of(cell, is_digit));
         });
}

std::vector<Column> type_columns(const Table& table, size_t first, const NameResolver& names) {
  const Rows rows = Rows(table.sample()).subspan(std::min(first, table.sample().size()));
  std::vector<Column> columns(table.most_cells());
  for (size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    column.title = cell_of(table.header(), i);
    const CellCounts& cells = column.cells = count_cells(rows, i, names);
    if (cells.filled == 0) continue;
    // One bad number does not make a column of text.
    const bool is_text = !column.is_numeric() && (cells.words > 0 || cells.numbers == 0);
    column.type = is_text ? type_of_text(column, names) : type_of_numbers(column);
  }
  if (columns[0].type == kMeasurements && columns[0].cells.mostly(columns[0].cells.unsigned_whole) &&
      !is_position_title(columns[0].title)) {
    columns[0].type = type_of_leading_numbers(columns, rows);
  }
  find_annotation(columns, rows.size());
  find_statistics(columns, rows.size());
  return columns;
}

Layout detect_layout(Table& table, const NameResolver& names, const LayoutHints& hints) {
  const auto is_name = [](const std::string& column) { return !column.empty() && !all_digits(column); };
  Layout layout{.has_header = !table.header().empty() || table.declares_header() ||
                              std::ranges::any_of(hints.wanted, is_name) ||
                              starts_with_header(table, names, hints)};
  if (layout.has_header && table.header().empty()) table.read_header(hints.rows_are_named || hints.is_matrix);
  const size_t first = layout.has_header ? 1 : 0;
  layout.rows = Rows(table.sample()).subspan(first);
  layout.columns = type_columns(table, first, names);
  return layout;
}

const Column& Layout::operator[](size_t column) const {
  static const Column none;
  return column < columns.size() ? columns[column] : none;
}

std::vector<size_t> Layout::of_type(ColumnType type) const {
  std::vector<size_t> found;
  for (size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].type == type) found.push_back(column);
  }
  return found;
}

std::string Layout::reference_to(size_t column) const {
  const std::string& title = (*this)[column].title;
  return title.empty() || all_digits(title) || std::ranges::count(columns, title, &Column::title) > 1
             ? unlike_titles(std::to_string(column + 1))
             : title;
}

std::string Layout::unlike_titles(std::string numbers) const {
  while (std::ranges::count(columns, numbers, &Column::title) > 0) numbers.insert(0, "0");
  return numbers;
}

void Layout::prepare(NameResolver& names, std::span<const size_t> gene_columns) const {
  names.expect_numbers(std::ranges::any_of(gene_columns, [&](size_t column) {
    const CellCounts& cells = (*this)[column].cells;
    return 2 * cells.unsigned_whole >= cells.filled;
  }));
}

void Layout::require_own_organism(const Path& path) const {
  for (size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].cells.mostly(columns[column].cells.foreign)) {
      throw Error(path, fmt::format("column {} holds Ensembl ids of another organism, such as {}; its links "
                                    "can be given as `orthologs`",
                                    column + 1, in_quotes(cell_of(rows.back(), column))));
    }
  }
}

}  // namespace genelace
