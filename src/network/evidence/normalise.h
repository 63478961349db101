// Bringing an expression matrix of any scale to log2 ratios.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "network/evidence/expression_scale.h"

namespace genelace {

/// Amounts lose their rarely seen genes. Whatever is not yet a logarithm is divided by each sample's depth
/// (the median of ratios; Anders and Huber 2010) and logged, and whatever is not a ratio is centred on each
/// gene's mean.
Matrix as_log_ratios(Matrix matrix, ExpressionScale scale);

/// The columns of libraries that have a twentieth of the usual depth, or see under 40% as many genes.
std::vector<size_t> failed_samples(const Matrix& matrix, ExpressionScale scale);

struct NormaliseOptions {
  std::optional<ExpressionScale> scale;     ///< By default it is detected.
  std::vector<std::vector<size_t>> groups;  ///< Columns that are treated apart. By default all are one group.
};

struct Normalised {
  ExpressionScale scale = ExpressionScale::kLogRatios;
  std::vector<Matrix> groups;
  size_t rare_genes = 0;
  size_t constant_genes = 0;
  size_t varying_genes = 0;
  std::vector<std::string> notes;  ///< What was done, for the user.
};

/// The whole treatment of a file's rows, of which a gene may have several. An error for the counts of single
/// cells.
Normalised normalise_expression(Matrix rows, const NormaliseOptions& options = {});

}  // namespace genelace
