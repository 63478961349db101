#include "core/matrix.h"

#include <algorithm>
#include <numeric>

namespace genelace {

Matrix select_genes(const Matrix& matrix, const std::vector<bool>& wanted) {
  Matrix selected{.columns = matrix.columns};
  for (size_t i = 0; i < matrix.height(); ++i) {
    if (!wanted[matrix.genes[i]]) continue;
    selected.genes.push_back(matrix.genes[i]);
    selected.values.insert(selected.values.end(), matrix.row(i).begin(), matrix.row(i).end());
  }
  return selected;
}

Matrix select_columns(const Matrix& matrix, std::span<const size_t> columns) {
  Matrix selected{.genes = matrix.genes};
  for (const size_t column : columns) selected.columns.push_back(matrix.columns[column]);
  selected.values.reserve(matrix.height() * columns.size());
  for (size_t i = 0; i < matrix.height(); ++i) {
    for (const size_t column : columns) selected.values.push_back(matrix.row(i)[column]);
  }
  return selected;
}

size_t merge_repeated_genes(Matrix& matrix, Repeats how) {
  std::vector<size_t> order(matrix.height());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t row) { return matrix.genes[row]; });
  const auto same_gene = [&](size_t x, size_t y) { return matrix.genes[x] == matrix.genes[y]; };
  if (std::ranges::adjacent_find(matrix.genes, std::greater_equal()) == matrix.genes.end()) return 0;

  Matrix merged{.columns = matrix.columns};
  for (auto first = order.begin(); first != order.end();) {
    const auto last =
        std::find_if_not(first, order.end(), [&](size_t row) { return same_gene(row, *first); });
    merged.genes.push_back(matrix.genes[*first]);
    if (last - first == 1) std::ranges::copy(matrix.row(*first), std::back_inserter(merged.values));
    for (size_t column = 0; last - first > 1 && column < matrix.width(); ++column) {
      double sum = 0;
      double present = 0;
      for (const size_t row : std::span(first, last)) {
        const float value = matrix.row(row)[column];
        sum += is_missing(value) ? 0 : value;
        present += is_missing(value) ? 0 : 1;
      }
      const double divisor = how == Repeats::kSummed ? 1 : present;
      merged.values.push_back(present > 0 ? sum / divisor : kMissing);
    }
    first = last;
  }
  matrix = std::move(merged);
  return order.size() - matrix.height();
}

void centre_rows(Matrix& matrix) {
  for (size_t i = 0; i < matrix.height(); ++i) {
    double sum = 0;
    double present = 0;
    for (const float value : matrix.row(i)) {
      if (is_missing(value)) continue;
      sum += value;
      ++present;
    }
    for (float& value : matrix.row(i)) value -= sum / present;
  }
}

}  // namespace genelace
