#include "formats/pairs/pair_columns.h"

#include <algorithm>
#include <functional>

#include "core/error.h"

namespace genelace {
namespace {

using ColumnPair = std::pair<size_t, size_t>;

/// Whether most filled cells of a column pass a test.
template <typename Test>
bool mostly(const Layout& layout, size_t column, const Test& test) {
  ptrdiff_t balance = 0;
  for (const Table::Row& row : layout.rows) {
    if (column < row.size() && !is_missing_mark(row[column])) balance += test(row[column], row) ? 1 : -1;
  }
  return balance > 0;
}

std::optional<ColumnPair> first_two(const Layout& layout, const NameResolver& names,
                                    const std::function<bool(const Column&)>& is_wanted) {
  std::optional<size_t> first;
  for (size_t column = 0; column < layout.columns.size(); ++column) {
    if (!is_wanted(layout[column])) continue;
    if (!first) {
      first = column;
      continue;
    }
    const auto is_other_gene = [&, at = *first](const std::string& cell, const Table::Row& row) {
      return !names.same_gene(cell, row[at]);
    };
    if (mostly(layout, column, is_other_gene)) return ColumnPair{*first, column};
  }
  return std::nullopt;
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

bool is_sif(const Table& table, const Layout& layout, const NameResolver& names) {
  const auto is_word = [&](const std::string& cell, auto&) {
    return !names.knows(cell) && cell == to_lower(cell) && std::ranges::none_of(cell, is_digit);
  };
  const auto is_usual = [](const std::string& cell, auto&) { return is_any_of(cell, {"pp", "pd"}); };
  if (table.width() < 3 || titled_columns(table)) return false;
  return file_ending(table.path()) == ".sif" || mostly(layout, 1, is_usual) ||
         (mostly(layout, 1, is_word) && !mostly(layout, 2, is_word) && !layout[2].is_numeric() &&
          !mostly(layout, 0, is_word));
}

std::optional<ColumnPair> two_gene_columns(const Layout& layout, const NameResolver& names) {
  return first_two(layout, names, [](const Column& column) { return column.type == ColumnType::kGenes; });
}

ColumnPair find_gene_columns(const Table& table, const Layout& layout, const NameResolver& names) {
  if (const auto titled = titled_columns(table)) return *titled;
  const auto holds_ids = [&](size_t column) {
    return layout[column].cells.mostly(layout[column].cells.unsigned_whole);
  };
  const size_t start =
      layout[0].type == ColumnType::kRowNumbers && table.width() > 2 && layout.has_header ? 1 : 0;
  const bool starts_with_ids = holds_ids(start) && holds_ids(start + 1);
  const auto is_text = [](const Column& column) { return column.cells.filled > 0 && !column.is_numeric(); };
  if (names.has_index() || (layout.has_header && !starts_with_ids)) {
    if (const auto genes = two_gene_columns(layout, names)) return *genes;
  }
  const auto words = starts_with_ids || layout[start].type == ColumnType::kGenes
                         ? std::nullopt
                         : first_two(layout, names, is_text);
  return words.value_or(ColumnPair{start, start + 1});
}

std::vector<size_t> score_columns(const Table& table, const Layout& layout, size_t last_gene_column) {
  for (const Titles titles : {kPurificationScoreTitles, kScoreTitles}) {
    for (const std::string_view title : titles) {
      const auto column = table.find_column({title});
      if (column && (layout[*column].is_numeric() || layout[*column].cells.words == 0)) return {*column};
    }
  }
  const auto publications = table.find_column(kPublicationTitles);
  std::vector<size_t> before;
  std::vector<size_t> after;
  for (size_t column = 0; column < table.width(); ++column) {
    const Column& held = layout[column];
    if (column == publications || !held.is_numeric() || held.type == ColumnType::kGenes) continue;
    if (column > last_gene_column) after.push_back(column);
    // Whole numbers there are ids of the row.
    if (column < last_gene_column && held.cells.whole < held.cells.numbers) before.push_back(column);
  }
  return after.empty() ? before : after;
}

std::optional<size_t> find_score_column(const Table& table, const Layout& layout, size_t last_gene_column,
                                        const std::string& given) {
  if (given == "none") return std::nullopt;
  if (const Table::Row& row = table.sample().back(); row.size() > 3 && row[2].starts_with("{'")) {
    throw Error(
        table.path(),
        "the edges' attributes are Python dictionaries; use NetworkX's write_weighted_edgelist, or GraphML");
  }
  if (!given.empty()) return table.column(given);
  const std::vector<size_t> found = score_columns(table, layout, last_gene_column);
  if (found.size() > 1) {
    std::vector<std::string> names(found.size());
    std::ranges::transform(found, names.begin(), [&](size_t column) { return layout.reference_to(column); });
    throw Error(table.path(), "several columns could be the score: " + examples(names, 10) +
                                  "; name one as `score`, or give \"none\"");
  }
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

}  // namespace genelace
