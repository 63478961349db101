#include "io/matrix_layout.h"

#include <algorithm>

#include "core/error.h"

namespace genelace {
namespace {

/// Whether the first column only counts the rows, as R and pandas write it.
bool starts_with_row_numbers(const Table& table) {
  const auto rows = std::span(table.sample()).subspan(1);
  const auto has_second = [](const Table::Row& row) { return row.size() > 1 && !is_missing_mark(row[1]); };
  const bool titles_genes = table.header().size() >= table.width() && is_gene_column_title(table.header()[0]);
  return !titles_genes && !table.is_numeric(1) && std::ranges::any_of(rows, has_second) &&
         std::ranges::all_of(rows, [](const Table::Row& row) { return all_digits(row[0]); });
}

/// Arrays may be titled by numbers, such as time points, but those start at 0 or above and then rise.
bool starts_with_measurements(const Table& table, const NameResolver& names) {
  const Table::Row& row = table.sample()[0];
  std::vector<double> numbers{0};
  for (const std::string& cell : std::span(row).subspan(1)) {
    const auto number =
        parse_number(cell, cell.find(',') == std::string::npos ? DecimalMark::kPoint : DecimalMark::kComma);
    if (number) numbers.push_back(*number);
    if (!number && !is_missing_mark(cell)) return false;
  }
  if (names.knows(row[0])) return true;
  const bool is_title = row[0].empty() || row.size() < table.width() || is_gene_column_title(row[0]) ||
                        row[0].find(' ') != std::string::npos;
  const bool looks_like_gene =
      std::ranges::any_of(row[0], is_digit) && std::ranges::any_of(row[0], is_letter);
  return !is_title && (looks_like_gene || !std::ranges::is_sorted(numbers));
}

/// A column of words beside the ids, such as NAME; one bad number does not make a column one.
bool is_text_column(const Table& table, size_t column) {
  const auto has_word = [&](const Table::Row& row) {
    return column < row.size() && !is_missing_mark(row[column]) &&
           (is_letter(row[column][0]) || std::ranges::count_if(row[column], is_letter) > 1) &&
           !is_any_of(row[column], {"inf", "-inf", "#DIV/0!", "#NUM!", "#VALUE!"});
  };
  return !table.is_numeric(column) && std::ranges::any_of(std::span(table.sample()).subspan(1), has_word);
}

/// "Start" and "End" could also title arrays, so they count only after a chromosome, as featureCounts has
/// them.
bool is_coordinate(const MatrixLayout& layout, size_t column) {
  const std::string key = column_key(layout.titles[column]);
  const auto is_chromosome = [](const auto& title) {
    return is_any_of(column_key(title), {"chr", "chrom", "chromosome", "chromosomename", "seqnames"});
  };
  return is_any_of(key, {"genelength", "effectivelength", "startposition", "endposition"}) ||
         (is_any_of(key, {"start", "end", "stop", "width"}) &&
          std::ranges::any_of(layout.titles, is_chromosome));
}

/// Measurements have fractions or signs, which ids do not.
bool holds_measurements(const Table& table, size_t column) {
  return table.is_numeric(column) &&
         std::ranges::any_of(std::span(table.sample()).subspan(1), [&](const Table::Row& row) {
           return column < row.size() && (row[column].starts_with('-') || row[column].starts_with("0.") ||
                                          row[column].starts_with("0,"));
         });
}

size_t find_gene_column(const Table& table, const MatrixLayout& layout) {
  if (!table.header().empty() &&
      (equal_ignoring_case(layout.titles[0], "GID") || starts_with_row_numbers(table))) {
    return 1;
  }
  if (!holds_measurements(table, 0)) return 0;
  for (size_t column = 1; column < layout.titles.size(); ++column) {
    if (is_text_column(table, column)) return column;
  }
  throw Error(table.path(), "every column holds numbers; one must name the genes");
}

/// A DataSet names each probe's gene, and its full form adds columns of ids after the samples.
MatrixLayout geo_layout(const Table& table, MatrixLayout layout) {
  if (table.sample().size() == 1) {
    throw Error(table.path(),
                "this GEO file has no table of values; for a sequencing study, use its supplementary counts");
  }
  layout.names_probes = !table.find_column({"IDENTIFIER"});
  layout.format = layout.names_probes ? "GEO series matrix" : "GEO DataSet";
  layout.gene = table.find_column({"IDENTIFIER"}).value_or(0);
  for (size_t column = layout.gene + 1; column < layout.titles.size(); ++column) {
    if (layout.names_probes || to_lower(layout.titles[column]).starts_with("gsm")) {
      layout.values.push_back(column);
    }
  }
  return layout;
}

}  // namespace

MatrixLayout read_matrix_layout(Table& table, const NameResolver& names) {
  MatrixLayout layout;
  if (starts_with_measurements(table, names)) {
    for (size_t i = 0; i < table.most_cells(); ++i) layout.titles.push_back(std::to_string(i));
  } else {
    table.read_header(true);
    layout.titles = table.header();
  }
  if (equal_ignoring_case(layout.titles[0], "ID_REF")) return geo_layout(table, std::move(layout));
  if (std::ranges::count(layout.titles, "GWEIGHT") > 0) layout.format = "PCL or CDT matrix";
  layout.gene = find_gene_column(table, layout);
  for (size_t column = holds_measurements(table, 0) ? 0 : layout.gene; column < layout.titles.size();
       ++column) {
    const std::string& title = layout.titles[column];
    const bool is_annotation = is_any_of(title, {"GWEIGHT", "GORDER", "Chr", "chrom", "seqnames",
                                                 "chromosome_name", "Chromosome", "Strand", "Length"}) ||
                               is_coordinate(layout, column);
    if (column == layout.gene || is_annotation) continue;
    const bool holds_ids = is_any_of(
        column_key(title), {"name", "description", "symbol", "entrez", "entrezid", "entrezgeneid", "geneid"});
    if (!holds_ids && !is_text_column(table, column)) {
      layout.values.push_back(column);
    } else if (!layout.description) {
      layout.description = column;
    }
  }
  return layout;
}

bool has_matrix_of_numbers(const Table& table) {
  return table.is_numeric(table.width() - 1) &&
         (table.is_numeric(1) || (table.is_numeric(2) && table.is_numeric(3)));
}

}  // namespace genelace
