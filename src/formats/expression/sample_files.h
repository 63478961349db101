// Tables that sort a matrix's samples into groups, or single cells into pools.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/matrix.h"
#include "formats/text/file_account.h"
#include "system/files.h"

namespace genelace {

struct ColumnGroup {
  std::string name;
  std::vector<size_t> columns;
};

/// A table of column name and group. Every column of the matrix must be listed, and nothing else;
/// a column with an empty group is left out.
std::vector<ColumnGroup> read_column_groups(const Path& path, const Matrix& matrix);

/// Cells whose counts are added up, such as those of one sample and cluster.
struct CellPools {
  std::vector<std::string> names;
  StringMap<size_t> of_cell;

  /// Case is ignored and all punctuation is alike, since R rewrites a barcode's hyphen.
  std::optional<size_t> find(std::string_view cell) const;
};

/// Where each column of a matrix of cells goes.
struct Pooling {
  std::vector<std::string> pools;             ///< Those that have a cell in the matrix.
  std::vector<std::optional<size_t>> places;  ///< For each cell.

  void add(size_t cell, float count, std::span<float> row) const {
    if (const auto place = places[cell]; place && !is_missing(count)) row[*place] += count;
  }
};

/// Cells that are in no pool are left out, with a note; an error if that is all of them.
Pooling pool_cells(std::span<const std::string> cells, const CellPools& pools, const Path& matrix,
                   FileAccount& account);

/// A table with a cell on each row. Cells that agree in the columns `by` are one pool; by default those are
/// the only other column, or the ones titled as samples and clusters.
CellPools read_cell_pools(const Path& path, const std::vector<std::string>& by);

}  // namespace genelace
