#include "network/query/similarities.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace genelace {
namespace {

std::vector<float> ridge_weights(const GeneProfiles& profiles) {
  constexpr float kPenalty = 3;  // In mean axes.
  std::vector<float> weights(profiles.axis_squares.begin(), profiles.axis_squares.end());
  const float penalty = kPenalty * std::accumulate(weights.begin(), weights.end(), 1e-9F) / profiles.width;
  for (float& weight : weights) weight = 1 / (weight + penalty);
  return weights;
}

/// A paper that names several of the genes says far more than as many papers that name one each. So, to a
/// lesser degree, does a partner that several share.
float emphasised(float sum, GeneProfiles::Kind kind) {
  if (kind == GeneProfiles::Kind::kPapers) return sum * sum * sum;
  return kind == GeneProfiles::Kind::kLinks ? sum * sum : sum;
}

Similarities by_ridge(const GeneList& genes, const GeneProfiles& profiles) {
  const std::vector<float> weights = ridge_weights(profiles);
  std::vector<float> coefficients(profiles.width);
  std::vector<float> found(profiles.gene_count());
  for (const GeneId gene : genes) {
    const std::span<const float> row = profiles.row(gene);
    for (size_t axis = 0; axis < row.size(); ++axis) {
      coefficients[axis] += weights[axis] * row[axis];
      found[gene] -= weights[axis] * row[axis] * row[axis];
    }
  }
  for (GeneId gene = 0; gene < found.size(); ++gene) {
    found[gene] += dot_product(profiles.row(gene), coefficients);
  }
  return {std::move(found)};
}

}  // namespace

Similarities similarities_to(const GeneList& genes, const GeneProfiles& profiles) {
  if (profiles.is_dense()) return by_ridge(genes, profiles);
  const Graph& rows = profiles.sparse;
  std::vector<float> sums(profiles.width);
  for (const GeneId gene : genes) {
    for (const auto& [column, weight] : rows[gene]) sums[column] += weight;
  }
  const bool is_symmetric = profiles.kind == GeneProfiles::Kind::kLinks;
  std::vector<float> worths(sums.size());
  std::ranges::transform(sums, worths.begin(), [&](float sum) { return emphasised(sum, profiles.kind); });
  std::vector<float> found(rows.size());
  for (GeneId gene = 0; gene < found.size(); ++gene) {
    if (!is_symmetric) {
      found[gene] = dot_product(rows[gene], worths);
    } else if (const float worth = worths[gene]; worth != 0) {
      for (const auto& [other, weight] : rows[gene]) found[other] += weight * worth;
    }
  }
  // Taken away cell by cell, so that a seed which is like no other gets exactly 0, as other such genes do.
  for (const GeneId gene : genes) {
    found[gene] = 0;
    for (const auto& [column, weight] : rows[gene]) {
      found[gene] += weight * emphasised(sums[column] - weight, profiles.kind);
    }
  }
  if (!is_symmetric) return {std::move(found)};
  for (const GeneId gene : genes) {
    if (!rows[gene].empty()) sums[gene] -= rows[gene].front().weight;
  }
  return {std::move(found), std::move(sums)};
}

Cohesion::Cohesion(const GeneProfiles& profiles)
    : profiles_(&profiles), axis_weights_(ridge_weights(profiles)), sums_(profiles.width) {}

double Cohesion::of(const GeneList& genes) {
  double total = 0;
  if (profiles_->is_dense()) {
    for (const GeneId gene : genes) {
      const std::span<const float> row = profiles_->row(gene);
      total += dot_product(row, sums_);
      for (size_t axis = 0; axis < row.size(); ++axis) sums_[axis] += axis_weights_[axis] * row[axis];
    }
    std::ranges::fill(sums_, 0);
    return total;
  }
  for (const GeneId gene : genes) {
    total += dot_product(profiles_->sparse[gene], sums_);
    for (const auto& [column, weight] : profiles_->sparse[gene]) sums_[column] += weight;
  }
  for (const GeneId gene : genes) {
    for (const Neighbour& cell : profiles_->sparse[gene]) sums_[cell.gene] = 0;
  }
  return total;
}

}  // namespace genelace
