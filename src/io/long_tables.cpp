#include "io/long_tables.h"

#include <fmt/format.h>

#include <map>

#include "core/error.h"
#include "io/gene_files.h"
#include "io/matrix_files.h"
#include "io/matrix_layout.h"
#include "io/table.h"

namespace genelace {
namespace {

struct Columns {
  size_t gene = 0;
  size_t other = 1;
};

Columns find_columns(Table& table, const GeneAndOther& given, const NameResolver& names) {
  const Table::Row& first = table.sample()[0];
  const bool by_name = !std::ranges::all_of(given, all_digits);
  if (by_name || table.starts_with_header() || std::ranges::any_of(first, is_gene_column_title)) {
    table.read_header();
  }
  if (!given.empty()) return {table.column(given[0]), table.column(given[1])};
  const auto known = [&](size_t column) {
    return std::ranges::count_if(
        table.sample(), [&](const auto& row) { return column < row.size() && names.knows(row[column]); });
  };
  const auto titled = [&](size_t column) {
    return column < table.header().size() && is_gene_column_title(table.header()[column]);
  };
  const bool is_second = known(1) > 2 * known(0) || (!names.has_index() && titled(1) && !titled(0));
  return is_second ? Columns{1, 0} : Columns{};
}

/// A long table names the same gene or condition on many rows, where a matrix names each gene about once.
bool repeats_its_keys(const Table& table) {
  StringPool firsts;
  StringPool seconds;
  for (const Table::Row& row : table.sample()) {
    firsts.id(row[0]);
    seconds.id(row.size() > 1 ? row[1] : "");
  }
  return !table.is_numeric(1) && seconds.strings().size() > 2 &&
         2 * std::min(firsts.strings().size(), seconds.strings().size()) < table.sample().size();
}

bool is_matrix(const Table& table) { return has_matrix_of_numbers(table) && table.width() > 2; }

}  // namespace

Matrix read_profiles(const Path& path, const GeneAndOther& columns, NameResolver& names) {
  Table table(path);
  if (columns.empty() && table.width() > 3 && !repeats_its_keys(table)) return read_matrix(path, names);
  const Columns found = find_columns(table, columns, names);
  size_t value_column = std::max(found.gene, found.other) + 1;
  while (value_column < table.width() && !table.is_numeric(value_column)) ++value_column;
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
  while (table.next()) {
    table.require_cells(value_column, table.most_cells());
    const auto gene = names.count_row(names.resolve(table[found.gene]), table.line_number());
    if (!gene) continue;
    cells.push_back(
        {*gene, conditions.id(to_lower(table[found.other])), static_cast<float>(table.number(value_column))});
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

GeneSets read_gene_table(const Path& path, const GeneAndOther& columns, NameResolver& names) {
  Table table(path);
  const Columns found = find_columns(table, columns, names);
  names.account().format = "rows of gene and set";
  std::map<std::string, GeneList> genes_of;
  while (table.next()) {
    if (is_any_of(table[found.other], {"true", "false"})) {
      table.fail("write a matrix of sets with 1 and 0, not true and false");
    }
    const auto gene = names.count_row(names.resolve(table[found.gene]), table.line_number());
    if (gene && !is_missing_mark(table[found.other])) genes_of[to_lower(table[found.other])].push_back(*gene);
  }
  GeneSets sets;
  for (auto& [id, genes] : genes_of) {
    sort_unique(genes);
    sets.push_back({id, "", std::move(genes)});
  }
  return sets;
}

GeneSets read_memberships(const Path& path, const GeneAndOther& columns, NameResolver& names) {
  if (file_ending(path) == ".gmt") return read_gene_sets(path, names);
  if (!columns.empty() || !is_matrix(Table(path))) return read_gene_table(path, columns, names);

  const Matrix matrix = read_matrix(path, names);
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
