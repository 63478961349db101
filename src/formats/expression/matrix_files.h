// Matrices of measurements: plain or transposed, PCL, CDT, GCT, BED, GEO and Matrix Market.
#pragma once

#include <string>
#include <vector>

#include "core/matrix.h"
#include "formats/expression/matrix_layout.h"
#include "formats/expression/platform_files.h"
#include "formats/expression/sample_files.h"

namespace genelace {

struct MatrixOptions {
  MatrixColumns columns;
  const Platform* platform = nullptr;
  const CellPools* pools = nullptr;
};

struct MatrixFile {
  Matrix values;    ///< A gene may have several rows.
  Matrix p_values;  ///< Empty, unless the file repeats its columns to give them, as Cytoscape's do.
  std::vector<std::string> other_numbers;  ///< The titles of columns that are no samples.
};

/// Columns that are empty throughout are dropped.
MatrixFile read_matrix_file(const Path& path, NameResolver& names, const MatrixOptions& options = {});

/// The values alone, with a gene's several rows averaged.
Matrix read_matrix(const Path& path, NameResolver& names, const MatrixOptions& options = {});

}  // namespace genelace
