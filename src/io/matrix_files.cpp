#include "io/matrix_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/error.h"
#include "core/gene_sets.h"
#include "io/matrix_layout.h"

namespace genelace {
namespace {

constexpr double kLargestValue = 1e30;

bool is_annotation_row(std::string_view first_cell) {
  return is_any_of(first_cell,
                   {"EWEIGHT", "AID", "EORDER", "Total", "Average", "Mean", "Median", "NumSigGenes:"});
}

std::optional<GeneId> row_gene(const Table& table, const MatrixLayout& layout, const Platform* platform,
                               NameResolver& names) {
  if (platform) {
    const auto probe = platform->find(to_lower(table[layout.gene]));
    if (probe == platform->end()) {
      return names.resolve(all_digits(table[layout.gene]) ? "probe " + std::string(table[layout.gene])
                                                          : table[layout.gene]);
    }
    std::vector<std::string_view> spellings(probe->second.begin(), probe->second.end());
    return spellings.empty() ? std::nullopt : names.resolve_any(spellings);
  }
  if (!layout.description || names.knows(table[layout.gene])) return names.resolve(table[layout.gene]);
  // The id may be a probe, with the gene's names in the description.
  std::vector<std::string_view> spellings = split(table[*layout.description], '|');
  spellings.insert(spellings.begin(), table[layout.gene]);
  return names.resolve_any(spellings);
}

/// Replaces each gene's rows by their cell-wise mean.
void merge_repeated_genes(Matrix& matrix) {
  std::vector<size_t> order(matrix.height());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t row) { return matrix.genes[row]; });
  const auto same_gene = [&](size_t x, size_t y) { return matrix.genes[x] == matrix.genes[y]; };
  if (std::ranges::adjacent_find(order, same_gene) == order.end()) return;

  Matrix merged{.columns = matrix.columns};
  for (auto first = order.begin(); first != order.end();) {
    const auto last =
        std::find_if_not(first, order.end(), [&](size_t row) { return same_gene(row, *first); });
    merged.genes.push_back(matrix.genes[*first]);
    for (size_t column = 0; column < matrix.width(); ++column) {
      double sum = 0;
      double present = 0;
      for (const size_t row : std::span(first, last)) {
        const float value = matrix.row(row)[column];
        sum += is_missing(value) ? 0 : value;
        present += is_missing(value) ? 0 : 1;
      }
      merged.values.push_back(present > 0 ? sum / present : kMissing);
    }
    first = last;
  }
  matrix = std::move(merged);
}

void drop_empty_columns(Matrix& matrix) {
  std::vector<size_t> filled;
  for (size_t column = 0; column < matrix.width(); ++column) {
    size_t row = 0;
    while (row < matrix.height() && is_missing(matrix.row(row)[column])) ++row;
    if (row < matrix.height()) filled.push_back(column);
  }
  if (filled.size() < matrix.width()) matrix = select_columns(matrix, filled);
}

MatrixWithPValues split_off_p_values(Matrix matrix) {
  const size_t half = matrix.width() / 2;
  const std::span titles(matrix.columns);
  if (!std::ranges::equal(titles.first(half), titles.subspan(half))) return {std::move(matrix)};
  std::vector<size_t> columns(matrix.width());
  std::iota(columns.begin(), columns.end(), 0);
  Matrix p_values = select_columns(matrix, std::span(columns).subspan(half));
  if (std::ranges::any_of(p_values.values, [](float p) { return p < 0 || p > 1; })) {
    return {std::move(matrix)};
  }
  return {select_columns(matrix, std::span(columns).first(half)), std::move(p_values)};
}

}  // namespace

MatrixWithPValues read_matrix_with_p_values(const Path& path, NameResolver& names, const Platform* platform) {
  Table table(path);
  const MatrixLayout layout = read_matrix_layout(table, names);
  if (layout.names_probes && !platform &&
      (!names.has_index() || all_digits(table.sample().back()[0]) ||
       std::ranges::none_of(table.sample(), [&](const auto& row) { return names.knows(row[0]); }))) {
    throw Error(path, "the rows of a GEO series are probes; give its GPL table as `platform`");
  }
  const size_t end = layout.titles.size();
  Matrix matrix;
  for (const size_t column : layout.values) matrix.columns.push_back(layout.titles[column]);
  // Some programs cut empty cells off the end of every row; then short rows are common, and no fault.
  const size_t short_rows =
      std::ranges::count_if(table.sample(), [&](const auto& row) { return row.size() < end; });
  const size_t least_cells = short_rows > 2 ? layout.gene + 1 : std::min(end, table.width());
  while (table.next()) {
    if (is_annotation_row(table[0])) continue;
    table.require_cells(least_cells, end);
    const auto gene = names.count_row(row_gene(table, layout, platform, names), table.line_number());
    if (!gene) continue;
    if (matrix.values.size() > kMaxCells) table.fail("the matrix is past the limit of 2^30 cells");
    matrix.genes.push_back(*gene);
    for (const size_t column : layout.values) {
      const double value = table.number(column);
      if (std::abs(value) > kLargestValue) {
        table.fail(in_quotes(table[column]) + " is too large to be a measurement");
      }
      matrix.values.push_back(value);
    }
  }
  names.require_most_matched(path);
  const size_t rows = matrix.height();
  merge_repeated_genes(matrix);
  drop_empty_columns(matrix);
  if (matrix.values.empty()) {
    throw Error(path, "found no measurements: expected a gene and then numbers on each row");
  }
  const size_t merged = rows - matrix.height();
  MatrixWithPValues read = split_off_p_values(std::move(matrix));
  names.account().format =
      fmt::format("{} of {} columns{}{}", layout.format, read.values.width(),
                  read.p_values.width() > 0 ? " and their P-values" : "",
                  merged > 0 ? fmt::format(", with {} rows averaged into others of their gene", merged) : "");
  return read;
}

Matrix read_matrix(const Path& path, NameResolver& names) {
  return read_matrix_with_p_values(path, names).values;
}

std::vector<ColumnGroup> read_column_groups(const Path& path, const Matrix& matrix) {
  StringMap<std::vector<size_t>> columns_named;
  for (size_t i = 0; i < matrix.width(); ++i) columns_named[to_lower(matrix.columns[i])].push_back(i);
  Table table(path);
  if (!columns_named.contains(to_lower(table.sample()[0][0]))) table.read_header();

  std::map<std::string, ColumnGroup> by_name;
  std::vector<uint8_t> listed(matrix.width());
  while (table.next()) {
    const auto found = columns_named.find(to_lower(table[0]));
    if (found == columns_named.end()) {
      table.fail("the matrix has no measurements under " + in_quotes(table[0]) +
                 suggestion(table[0], matrix.columns));
    }
    for (const size_t column : found->second) listed[column] = 1;
    if (is_missing_mark(table[1])) continue;
    ColumnGroup& group =
        by_name.try_emplace(to_lower(table[1]), ColumnGroup{std::string(table[1])}).first->second;
    group.columns.insert(group.columns.end(), found->second.begin(), found->second.end());
  }
  if (const auto unlisted = std::ranges::find(listed, 0); unlisted != listed.end()) {
    throw Error(path, fmt::format("column {} is not listed; give it a group, or an empty one to leave it out",
                                  in_quotes(matrix.columns[unlisted - listed.begin()])));
  }
  std::vector<ColumnGroup> groups;
  for (auto& [key, group] : by_name) {
    sort_unique(group.columns);
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace genelace
