#include "formats/annotations/long_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/error.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/gff.h"
#include "formats/genes/gff_genes.h"

namespace genelace {
namespace {

/// The rows that pass the filter and name a gene.
class GeneRows {
 public:
  GeneRows(Table& table, const LongColumns& given, NameResolver& names) : table_(&table), names_(&names) {
    LayoutHints hints{given.gene_and_other};
    for (const auto& [column, values] : given.where) hints.wanted.push_back(column);
    layout = detect_layout(table, names, hints);
    const auto columns = given.gene_and_other.empty() ? find_gene_and_other(layout, names)
                                                      : std::array{table.column(given.gene_and_other[0]),
                                                                   table.column(given.gene_and_other[1])};
    gene_column = columns[0];
    other_column = columns[1];
    layout.prepare(names, std::array{gene_column});
    filter_ = RowFilter(table, given.where);
  }

  std::optional<GeneId> next() {
    FileAccount& account = names_->account();
    while (table_->next()) {
      if (!filter_.passes(*table_)) {
        ++account.rows;
        account.skip(kFilteredOut, table_->line_number());
      } else if (const auto gene =
                     names_->count_row(names_->resolve((*table_)[gene_column]), table_->line_number())) {
        if (account.wants_first_rows()) {
          account.first_rows.push_back(fmt::format("{}: {}", names_->label(*gene), (*table_)[other_column]));
        }
        return gene;
      }
    }
    filter_.require_values_seen(*table_);
    return std::nullopt;
  }

  Layout layout;
  size_t gene_column = 0;
  size_t other_column = 1;

 private:
  Table* table_;
  NameResolver* names_;
  RowFilter filter_;
};

using GenesOf = std::map<std::string, GeneList>;

/// A comma may be part of a name, so it divides a list only if its pieces mostly turn up in other cells too.
bool has_lists_with_commas(const GenesOf& genes_of) {
  std::map<std::string_view, size_t> uses;
  for (const auto& [cell, genes] : genes_of) {
    for (const std::string_view piece : split(cell, ',')) ++uses[piece];
  }
  ptrdiff_t balance = 0;
  for (const auto& [cell, genes] : genes_of) {
    const auto pieces = split(cell, ',');
    if (pieces.size() > 1) {
      balance += std::ranges::all_of(pieces, [&](auto piece) { return uses[piece] > 1; }) ? 1 : -1;
    }
  }
  return balance > 0;
}

GenesOf divided(const GenesOf& genes_of, char separator) {
  GenesOf result;
  for (const auto& [cell, genes] : genes_of) {
    for (const std::string_view piece : split(cell, separator)) {
      std::ranges::copy(genes, std::back_inserter(result[std::string(piece)]));
    }
  }
  return result;
}

/// A long table names the same gene or condition on many rows, where a matrix names each gene about once.
bool repeats_its_keys(const Layout& layout) {
  const auto repeats = [&](size_t column) {
    return !layout[column].is_numeric() && 2 * layout[column].cells.distinct < layout.rows.size();
  };
  return !layout[1].is_numeric() && layout[1].cells.distinct > 1 &&
         (repeats(0) || (repeats(1) && layout.columns.size() < 8));
}

bool is_long_table(const Path& path) {
  const Table table(path);
  return table.width() <= 3 ||
         repeats_its_keys({.columns = type_columns(table, 1, NameResolver()), .rows = table.sample()});
}

bool has_second_name(const Layout& layout, size_t gene, const NameResolver& names) {
  const Column& next = layout[gene + 1];
  if (!names.has_index()) {
    return next.type == ColumnType::kGenes && next.cells.mostly(next.cells.distinct) &&
           layout.columns.size() > gene + 3;
  }
  const auto is_same_gene = [&](const Table::Row& row) {
    return row.size() > gene + 1 && names.same_gene(row[gene], row[gene + 1]);
  };
  return 2 * std::ranges::count_if(layout.rows, is_same_gene) > std::ssize(layout.rows);
}

/// From `first` on, the column that is well filled, with many values that recur.
size_t most_telling_column(const Layout& layout, size_t first) {
  const auto merit = [](const Column& column) {
    const CellCounts& cells = column.cells;
    const bool is_shared =
        column.type != ColumnType::kGenes && cells.distinct > 1 && cells.distinct < cells.filled;
    return is_shared ? cells.filled * std::log1p(std::min(cells.distinct, cells.filled - cells.distinct)) : 0;
  };
  return std::ranges::max_element(layout.columns.begin() + first, layout.columns.end(), {}, merit) -
         layout.columns.begin();
}

}  // namespace

std::array<size_t, 2> find_gene_and_other(const Layout& layout, const NameResolver& names) {
  using enum ColumnType;
  const size_t start = layout[0].type == kRowNumbers && layout.columns.size() > 2 ? 1 : 0;
  const auto known = [&](size_t column) {
    return layout[column].type == kGenes ? layout[column].cells.filled : layout[column].cells.features;
  };
  const std::vector<size_t> of_genes = layout.of_type(kGenes);
  if (names.has_index() && !of_genes.empty() && of_genes[0] > start + 1) {
    return {of_genes[0], most_telling_column(layout, start)};
  }
  const bool is_second = known(start + 1) > 2 * known(start);
  const size_t gene = is_second ? start + 1 : start;
  const size_t beside = is_second ? start : start + 1;
  const bool says_nothing =
      layout[beside].cells.filled == 0 || (!is_second && has_second_name(layout, gene, names));
  return {gene, says_nothing && layout.columns.size() > start + 2 ? most_telling_column(layout, start + 2)
                                                                  : beside};
}

Matrix read_profiles(const Path& path, const std::vector<std::string>& gene_and_other, NameResolver& names,
                     const MatrixColumns& matrix_columns) {
  const bool says_matrix =
      !matrix_columns.genes.empty() || !matrix_columns.samples.empty() || matrix_columns.transposed;
  if (gene_and_other.empty() && (says_matrix || !is_long_table(path))) {
    return read_matrix(path, names, {matrix_columns});
  }
  Table table(path);
  GeneRows rows(table, {gene_and_other, matrix_columns.where}, names);
  size_t value_column = std::max(rows.gene_column, rows.other_column) + 1;
  while (value_column < table.width() && !rows.layout[value_column].is_numeric()) ++value_column;
  if (value_column >= table.width()) {
    throw Error(path, "expected a matrix, or a table of gene, condition and value");
  }

  struct Cell {
    GeneId gene;
    unsigned condition;
    float value;
  };
  names.account().format = "rows of gene, condition and value";
  StringPool conditions;
  std::vector<Cell> cells;
  Matrix matrix;
  while (const auto gene = rows.next()) {
    table.require_cells(value_column, table.most_cells());
    cells.push_back({*gene, conditions.id(to_lower(table[rows.other_column])),
                     static_cast<float>(table.number(value_column))});
    matrix.genes.push_back(*gene);
  }
  sort_unique(matrix.genes);
  matrix.columns = conditions.strings();
  if (matrix.height() * matrix.width() > kMaxCells) {
    throw Error(path, fmt::format("{} genes by {} conditions is past the limit of 2^30 cells",
                                  matrix.height(), matrix.width()));
  }
  matrix.values.resize(matrix.height() * matrix.width());
  for (const auto& [gene, condition, value] : cells) {
    float& held = matrix.row(std::ranges::lower_bound(matrix.genes, gene) - matrix.genes.begin())[condition];
    if (held == 0 || is_missing(held) || std::abs(value) > std::abs(held)) {
      held = value;  // Of repeats, the strongest.
    }
  }
  return matrix;
}

GeneSets read_gene_table(const Path& path, const LongColumns& columns, NameResolver& names) {
  Table table(path);
  GeneRows rows(table, columns, names);
  names.account().format = fmt::format("genes in column {} and their sets in column {}", rows.gene_column + 1,
                                       rows.other_column + 1);
  GenesOf genes_of;
  while (const auto gene = rows.next()) {
    const std::string_view cell = table[rows.other_column];
    if (is_any_of(cell, {"true", "false"})) {
      table.fail("write a matrix of sets with 1 and 0, not true and false");
    }
    if (!is_missing_mark(cell)) genes_of[to_lower(cell)].push_back(*gene);
  }
  genes_of = divided(divided(genes_of, ';'), '|');
  if (has_lists_with_commas(genes_of)) genes_of = divided(genes_of, ',');
  return sets_from(std::move(genes_of));
}

GeneSets read_memberships(const Path& path, const LongColumns& columns, NameResolver& names) {
  if (file_ending(path) == ".gmt") return read_gene_sets(path, names);
  if (is_gff(path)) return read_gff_families(path, names);
  const auto is_matrix = [](const Table& table) { return has_matrix_of_numbers(table) && table.width() > 2; };
  if (!columns.gene_and_other.empty() || !is_matrix(Table(path))) {
    return read_gene_table(path, columns, names);
  }
  const Matrix matrix = read_matrix(path, names, {{.where = columns.where}});
  GeneSets sets;
  for (size_t column = 0; column < matrix.width(); ++column) {
    GeneSet& set = sets.emplace_back(GeneSet{matrix.columns[column]});
    for (size_t row = 0; row < matrix.height(); ++row) {
      if (matrix.row(row)[column] >= 0.5F) set.genes.push_back(matrix.genes[row]);
    }
    sort_unique(set.genes);
  }
  // A half is what one gene's two rows average to; anything finer is a score or a P-value, not membership.
  const auto is_score = [](float value) { return value < 0 || value > 1 || (value > 0 && value < 0.1F); };
  if (std::ranges::any_of(matrix.values, is_score)) throw Error(path, "a matrix of sets holds only 0 and 1");
  return sets;
}

}  // namespace genelace
