#include "network/evidence/whitening.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/gene_sets.h"
#include "math/decompositions.h"
#include "math/nearest_rows.h"
#include "math/statistics.h"

namespace genelace {
namespace {

constexpr size_t kLeastSamples = 5;
constexpr size_t kMostAxes = 256;
constexpr size_t kJoinedAxes = 192;

Dense standardised(const Matrix& matrix, size_t gene_count) {
  Dense rows{gene_count, matrix.width()};
  for (size_t i = 0; i < matrix.height(); ++i) {
    double sum = 0;
    size_t present = 0;
    for (const float value : matrix.row(i)) {
      sum += is_missing(value) ? 0 : value;
      present += is_missing(value) ? 0 : 1;
    }
    if (present < kLeastSamples) continue;
    const auto mean = static_cast<float>(sum / present);
    std::ranges::transform(matrix.row(i), rows.row(matrix.genes[i]).begin(),
                           [&](float value) { return is_missing(value) ? 0 : value - mean; });
  }
  scale_rows_to(rows);
  return rows;
}

}  // namespace

Dense unit_rows(const Matrix& matrix, size_t gene_count, bool whitens) {
  constexpr float kExponent = -0.375F;  // Full whitening, at -0.5, makes too much of the noise.
  constexpr float kRidge = 0.2F;
  Dense rows = standardised(matrix, gene_count);
  if (rows.width == 0 || (!whitens && rows.width <= kMostAxes)) return rows;
  auto [components, squares] = principal_components(rows, kMostAxes);
  if (!whitens) return std::move(components);
  const float added = kRidge * squares[squares.size() / 2] + 1e-4F * squares[0] + 1e-9F;
  for (float& value : squares) value = std::pow(value + added, kExponent);
  scale_columns(components, squares);
  scale_rows_to(components);
  return std::move(components);
}

ScoredPairs score_nearest(const Dense& rows) {
  constexpr size_t kPartners = 20;
  constexpr float kOwnShare = 0.25F;
  constexpr float kHighest = 0.999F;
  GeneList genes;
  Dense measured{0, rows.width};
  for (GeneId gene = 0; gene < rows.height; ++gene) {
    if (dot_product(rows.row(gene), rows.row(gene)) == 0) continue;
    genes.push_back(gene);
    measured.values.insert(measured.values.end(), rows.row(gene).begin(), rows.row(gene).end());
  }
  measured.height = genes.size();
  auto nearest = nearest_rows(measured, kPartners);
  std::vector<float> usual(genes.size());
  for (size_t i = 0; i < genes.size(); ++i) {
    for (Neighbour& other : nearest[i]) {
      other.weight = std::atanh(std::min(other.weight, kHighest));
      usual[i] += other.weight / kPartners;
    }
  }
  ScoredPairs pairs;
  for (size_t i = 0; i < genes.size(); ++i) {
    for (const auto& [j, z] : nearest[i]) {
      pairs.push_back(scored_pair(genes[i], genes[j], z - kOwnShare * (usual[i] + usual[j])));
    }
  }
  sort_by_genes(pairs);
  return pairs;
}

double share_beyond_chance(const Dense& rows, std::span<const ScoredPair> pairs) {
  constexpr size_t kSampled = 5000;
  if (pairs.empty()) return 0;
  std::vector<double> found;
  for (size_t i = 0; i < pairs.size(); i += pairs.size() / kSampled + 1) {
    found.push_back(dot_product(rows.row(pairs[i].a), rows.row(pairs[i].b)));
  }
  const double genes = genes_covered(pairs, rows.height);
  const Dense products = gram(rows.view());
  const double spread =
      std::sqrt(dot_product(products.values, products.values)) / genes;  // Of all pairs' products.
  const double expected =
      pair_count(genes) * std::erfc(quantile(std::move(found), 0.5) / spread / std::numbers::sqrt2) / 2;
  return std::max(0.0, 1 - 2 * expected / pairs.size());
}

void JoinedRows::add(Dense rows) {
  constexpr size_t kMostColumns = 1200;
  if (width_ + rows.width > kMostColumns) reduce();
  const double weight =
      std::sqrt(std::min(rows.width, kMostAxes));  // A larger study knows more, but not in proportion.
  scale_rows_to(rows, std::sqrt(weight));
  squared_length_ += weight;
  width_ += rows.width;
  parts_.push_back(std::move(rows));
}

void JoinedRows::reduce() {
  if (parts_.empty()) return;
  const Dense joined = side_by_side(std::exchange(parts_, {}));
  parts_.push_back(principal_components(joined, kJoinedAxes).vectors);
  width_ = parts_[0].width;
}

Dense JoinedRows::take() {
  reduce();
  Dense rows = std::move(parts_.at(0));
  scale_columns(rows, std::vector<float>(rows.width, 1 / std::sqrt(squared_length_)));
  return rows;
}

}  // namespace genelace
