// The most correlated pairs of a matrix file's rows.
#pragma once

#include <string>
#include <vector>
#include "core/pairs.h"
#include "core/progress.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/held_data.h"
#include "formats/text/table_writer.h"

namespace genelace {

struct CorrelateOptions {
  size_t top = 100'000;
  bool as_is = false;  ///< Whether to take no logarithms, whatever the scale.
  MatrixColumns columns;
};

struct Correlations {
  std::vector<std::string> names;  ///< By gene.
  ScoredPairs pairs;               ///< Best first.
};

Correlations correlate_file(const Path& path, const CorrelateOptions& options, Progress& progress);
Correlations correlate_held(const HeldMatrix& held, const CorrelateOptions& options, Progress& progress);

void write_correlations(TableWriter& out, const Correlations& found);

}  // namespace genelace
