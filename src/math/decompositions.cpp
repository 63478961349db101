#include "math/decompositions.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "core/random.h"

namespace genelace {
namespace {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::MatrixXd to_eigen(const Dense& square) {
  const auto size = static_cast<Eigen::Index>(square.height);
  return Eigen::Map<const RowMajor>(square.values.data(), size, size).cast<double>();
}

Dense from_eigen(const Eigen::MatrixXd& matrix) {
  Dense dense{static_cast<size_t>(matrix.rows()), static_cast<size_t>(matrix.cols())};
  Eigen::Map<RowMajor>(dense.values.data(), matrix.rows(), matrix.cols()) = matrix.cast<float>();
  return dense;
}

Spectrum all_eigenvectors(const Dense& symmetric) {
  if (symmetric.height == 0) return {};
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(to_eigen(symmetric));
  Spectrum spectrum{from_eigen(solver.eigenvectors().rowwise().reverse())};
  for (const double value : solver.eigenvalues().reverse()) spectrum.values.push_back(std::max(0.0, value));
  return spectrum;
}

/// By Cholesky's method. A column that only repeats earlier ones comes out short.
Dense orthonormal(const Dense& columns) {
  Eigen::MatrixXd products = to_eigen(gram(columns.view()));
  Eigen::LLT<Eigen::MatrixXd> factor;
  constexpr int kAttempts = 6;
  for (int attempt = 0; attempt < kAttempts && (attempt == 0 || factor.info() != Eigen::Success); ++attempt) {
    products.diagonal() = products.diagonal().array() * (1 + 1e-5 * std::pow(10, attempt)) + 1e-20;
    factor.compute(products);
  }
  const Eigen::MatrixXd inverse =
      factor.matrixU().solve(Eigen::MatrixXd::Identity(products.rows(), products.cols()));
  return product(columns.view(), from_eigen(inverse).view());
}

}  // namespace

Spectrum leading_eigenvectors(const SymmetricOperator& times, size_t size, size_t count, size_t rounds) {
  Dense basis{size, std::min(size, count)};
  Random random(1);
  for (float& value : basis.values) value = random.uniform() - 0.5;
  for (size_t round = 0; round < rounds; ++round) basis = orthonormal(times(basis));
  Spectrum spectrum = all_eigenvectors(product(basis.view().transposed(), times(basis).view()));
  spectrum.vectors = product(basis.view(), spectrum.vectors.view());
  return spectrum;
}

Spectrum principal_components(const Dense& rows, size_t count) {
  const DenseView view = rows.view();
  Spectrum axes;
  if (rows.width <= count) {
    axes = all_eigenvectors(gram(view));
  } else if (rows.width <= 12 * count) {  // Beyond that, the Gram matrix costs more than it saves.
    const Dense products = gram(view);
    axes = leading_eigenvectors([&](const Dense& x) { return product(products.view(), x.view()); },
                                rows.width, count, 3);
  } else {
    axes = leading_eigenvectors(
        [&](const Dense& x) { return product(view.transposed(), product(view, x.view()).view()); },
        rows.width, count, 2);
  }
  return {product(view, axes.vectors.view()), std::move(axes.values)};
}

std::vector<double> solve_positive_definite(std::vector<double> a, std::span<const double> b) {
  const auto size = static_cast<Eigen::Index>(b.size());
  Eigen::Map<Eigen::MatrixXd> matrix(a.data(), size, size);
  const Eigen::VectorXd x = Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(matrix).solve(
      Eigen::Map<const Eigen::VectorXd>(b.data(), size));
  return {x.begin(), x.end()};
}

}  // namespace genelace
