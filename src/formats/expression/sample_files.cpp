#include "formats/expression/sample_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/error.h"
#include "core/gene_sets.h"
#include "formats/text/table.h"

namespace genelace {
namespace {

std::string cell_key(std::string_view cell) {
  std::string key = to_lower(cell);
  std::ranges::replace_if(
      key, [](unsigned char c) { return c < 0x80 && !is_letter(c) && !is_digit(c); }, '.');
  return key;
}

std::vector<size_t> pooling_columns(const Table& table, const std::vector<std::string>& given) {
  std::vector<size_t> columns;
  columns.reserve(given.size());
  for (const std::string& column : given) columns.push_back(table.column(column));
  if (!given.empty()) return columns;
  if (table.width() == 2) return {1};
  for (const auto column :
       {table.find_column({"sample", "sample_id", "donor", "donor_id", "patient", "orig.ident"}),
        table.find_column({"cluster", "clusters", "cell_type", "seurat_clusters", "leiden", "louvain"})}) {
    if (column > 0) columns.push_back(column.value_or(0));
  }
  if (columns.empty()) {
    throw Error(
        table.path(),
        R"(say which columns to pool the cells by, as in pool_by = ["sample", "cluster"]; choose from )" +
            examples(table.header(), 20));
  }
  return columns;
}

}  // namespace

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

std::optional<size_t> CellPools::find(std::string_view cell) const {
  const auto found = of_cell.find(cell_key(cell));
  return found == of_cell.end() ? std::nullopt : std::optional(found->second);
}

Pooling pool_cells(std::span<const std::string> cells, const CellPools& pools, const Path& matrix,
                   FileAccount& account) {
  Pooling pooling;
  std::vector<std::optional<size_t>> place_of_pool(pools.names.size());
  for (const std::string& cell : cells) {
    const auto pool = pools.find(cell);
    if (pool && !place_of_pool[*pool]) {
      place_of_pool[*pool] = pooling.pools.size();
      pooling.pools.push_back(pools.names[*pool]);
    }
    pooling.places.push_back(pool ? place_of_pool[*pool] : std::nullopt);
  }
  if (pooling.pools.empty()) {
    throw Error(matrix, "the `pool` table lists none of these cells, such as " + examples(cells, 3));
  }
  const size_t unlisted = std::ranges::count(pooling.places, std::optional<size_t>());
  account.notes.push_back(
      fmt::format("{} cells were added up into {} pools", cells.size() - unlisted, pooling.pools.size()));
  if (unlisted > 0) account.notes.push_back(fmt::format("left out {} cells that are in no pool", unlisted));
  return pooling;
}

CellPools read_cell_pools(const Path& path, const std::vector<std::string>& by) {
  Table table(path);
  // In a table of two columns, a header is only a cell that no matrix has.
  if (table.width() > 2 || !std::ranges::all_of(by, all_digits) || table.sample()[0].size() < table.width()) {
    table.read_header(true);
  }
  const std::vector<size_t> columns = pooling_columns(table, by);
  const size_t cell = table.find_column({"barcode", "cell", "cell_id", "cell_barcode"}).value_or(0);
  CellPools pools;
  StringPool names;
  while (table.next()) {
    std::vector<std::string> labels(columns.size());
    std::ranges::transform(columns, labels.begin(),
                           [&](size_t column) { return std::string(table[column]); });
    if (std::ranges::any_of(labels, is_missing_mark)) continue;
    const size_t pool = names.id(to_lower(join(labels, "/")));
    if (pool == pools.names.size()) pools.names.push_back(join(labels, "/"));
    if (pools.of_cell.try_emplace(cell_key(table[cell]), pool).first->second != pool) {
      table.fail("the cell " + in_quotes(table[cell]) + " is listed again, in another pool");
    }
  }
  return pools;
}

}  // namespace genelace
