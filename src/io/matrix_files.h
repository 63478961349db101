// Matrices of measurements (plain, PCL and CDT), and the tables that group their columns.
#pragma once

#include "core/matrix.h"
#include "io/name_resolver.h"
#include "io/platform_files.h"

namespace genelace {

/// A gene's several rows are averaged; columns that are empty throughout are dropped.
Matrix read_matrix(const Path& path, NameResolver& names);

struct MatrixWithPValues {
  Matrix values;
  Matrix p_values;  ///< Empty, unless the file repeats its columns to give them, as Cytoscape's do.
};
MatrixWithPValues read_matrix_with_p_values(const Path& path, NameResolver& names,
                                            const Platform* platform = nullptr);

struct ColumnGroup {
  std::string name;
  std::vector<size_t> columns;
};

/// A table of column name and group. Every column of the matrix must be listed, and nothing else;
/// a column with an empty group is left out.
std::vector<ColumnGroup> read_column_groups(const Path& path, const Matrix& matrix);

}  // namespace genelace
