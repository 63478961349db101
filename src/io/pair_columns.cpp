#include "io/pair_columns.h"

#include <algorithm>

#include "core/error.h"

namespace genelace {
namespace {

using ColumnPair = std::pair<size_t, size_t>;

/// Whether most filled cells of a column, below any header, pass a test.
template <typename Test>
bool mostly(const Table& table, size_t column, const Test& test) {
  ptrdiff_t balance = 0;
  for (const Table::Row& row : std::span(table.sample()).subspan(table.header().empty() ? 0 : 1)) {
    if (column < row.size() && !is_missing_mark(row[column])) balance += test(row[column], row) ? 1 : -1;
  }
  return balance > 0;
}

bool holds_numbers(const Table& table, size_t column) {
  return mostly(table, column, [](const auto& cell, auto&) { return is_number_in_any_style(cell); });
}

std::vector<size_t> columns_of_names(const Table& table, const NameResolver& names) {
  const auto is_id = [](const std::string& cell, auto&) { return all_digits(cell); };
  if (!names.has_index() && mostly(table, 0, is_id) && mostly(table, 1, is_id)) return {0, 1};
  std::vector<size_t> found;
  for (size_t column = 0; column < table.width() && found.size() < 2; ++column) {
    const bool holds_names = mostly(table, column, [&](const std::string& cell, const Table::Row& row) {
      if (!names.has_index()) return !is_number_in_any_style(cell);
      return names.knows(cell) && (found.empty() || !names.same_gene(cell, row[found[0]]));
    });
    if (holds_names) found.push_back(column);
  }
  return found;
}

}  // namespace

std::optional<ColumnPair> titled_columns(const Table& table) {
  for (const auto& [side, other_side] : {std::pair<std::string, std::string>{"bait", "prey"},
                                         {"source", "target"},
                                         {"from", "to"},
                                         {"query", "array"},
                                         {"a", "b"},
                                         {"1", "2"}}) {
    for (size_t first = 0; first < table.header().size(); ++first) {
      std::string key = column_key(table.header()[first]);
      if (!is_gene_column_title(table.header()[first]) || (!key.ends_with(side) && !key.starts_with(side))) {
        continue;
      }
      key.replace(key.ends_with(side) ? key.size() - side.size() : 0, side.size(), other_side);
      if (const auto second = table.find_column({key})) return ColumnPair{first, *second};
    }
  }
  const auto regulator = table.find_column(kRegulatorTitles);
  // Beside a plain "gene", "source" is more likely to be a database.
  const auto target = regulator == table.find_column({"source"})
                          ? table.find_column({"target", "target_gene"})
                          : table.find_column({"target", "target_gene", "gene"});
  return regulator && target ? std::optional(ColumnPair{*regulator, *target}) : std::nullopt;
}

bool has_pair_header(const Table& table, const NameResolver& names) {
  const Table::Row& first = table.sample()[0];
  const auto recurs = [&](const std::string& cell) {
    return std::ranges::any_of(std::span(table.sample()).subspan(1), [&](const Table::Row& row) {
      return std::ranges::find(row, cell) != row.end();
    });
  };
  const auto is_title = [&](const std::string& cell) {
    return is_gene_column_title(cell) && !names.knows(cell) && !recurs(cell);
  };
  if (std::ranges::count_if(first, [&](const auto& cell) { return names.knows(cell); }) >= 2) return false;
  return table.starts_with_header() || std::ranges::any_of(first, is_title) ||
         (is_any_of(first[0], {"A", "X1", "V1"}) && is_any_of(first[1], {"B", "X2", "V2"}) &&
          !recurs(first[0]) && !recurs(first[1]));
}

bool is_sif(const Table& table, const NameResolver& names) {
  const auto is_word = [&](const std::string& cell, auto&) {
    return !names.knows(cell) && cell == to_lower(cell) && std::ranges::none_of(cell, is_digit);
  };
  const auto is_usual = [](const std::string& cell, auto&) { return is_any_of(cell, {"pp", "pd"}); };
  if (table.width() < 3 || titled_columns(table)) return false;
  return file_ending(table.path()) == ".sif" || mostly(table, 1, is_usual) ||
         (mostly(table, 1, is_word) && !mostly(table, 2, is_word) && !holds_numbers(table, 2) &&
          !mostly(table, 0, is_word));
}

ColumnPair find_gene_columns(const Table& table, const NameResolver& names) {
  if (const auto titled = titled_columns(table)) return *titled;
  const std::vector<size_t> found = columns_of_names(table, names);
  return found.size() == 2 ? ColumnPair{found[0], found[1]} : ColumnPair{0, 1};
}

std::optional<size_t> find_score_column(const Table& table, size_t last_gene_column,
                                        const std::string& given) {
  if (given == "none") return std::nullopt;
  if (const Table::Row& row = table.sample().back(); row.size() > 3 && row[2].starts_with("{'")) {
    throw Error(
        table.path(),
        "the edges' attributes are Python dictionaries; use NetworkX's write_weighted_edgelist, or GraphML");
  }
  if (!given.empty()) return table.column(given);
  if (const auto titled = table.find_column(kPurificationScoreTitles)) return titled;
  if (const auto titled = table.find_column({"score", "combined_score", "weight", "confidence"})) {
    return titled;
  }
  std::optional<size_t> found;
  for (size_t column = last_gene_column + 1; column < table.width(); ++column) {
    if (table.find_column(kPublicationTitles) == column || !holds_numbers(table, column)) {
      continue;
    }
    if (found) {
      throw Error(table.path(),
                  "several columns could be the score; name one with `score` (or --score), or give \"none\"");
    }
    found = column;
  }
  return found;
}

}  // namespace genelace
