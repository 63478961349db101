// Eigenvectors, principal components and linear systems. Only its source file includes Eigen.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "math/dense.h"

namespace genelace {

struct Spectrum {
  Dense vectors;              ///< In its columns.
  std::vector<float> values;  ///< Descending, and not below 0.
};

/// Multiplies by a symmetric matrix that has no negative eigenvalue.
using SymmetricOperator = std::function<Dense(const Dense&)>;

/// About the `count` leading ones, by randomised subspace iteration (Halko, Martinsson and Tropp 2011).
Spectrum leading_eigenvectors(const SymmetricOperator& times, size_t size, size_t count, size_t rounds);

/// The rows in the basis of their `count` main axes, without centring, and the sum of squares along each.
/// Exact unless the rows are wider than that.
Spectrum principal_components(const Dense& rows, size_t count);

/// The x of A x = b, for a positive definite A that is given row by row.
std::vector<double> solve_positive_definite(std::vector<double> a, std::span<const double> b);

}  // namespace genelace
