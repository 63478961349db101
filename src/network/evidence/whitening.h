// Co-expression that a few strong axes, such as tissue or batch, do not decide. It whitens the samples, as
// Wainberg et al. 2021 do for co-essentiality, and judges each pair against its genes' other correlations.
#pragma once

#include <vector>

#include "core/matrix.h"
#include "core/pairs.h"
#include "math/dense.h"

namespace genelace {

/// A row for every gene, no longer than 1, along at most 256 axes. With `whitens`, the strong axes of the
/// samples are shrunk.
Dense unit_rows(const Matrix& matrix, size_t gene_count, bool whitens);

/// Each gene's best partners, scored by Fisher's z less half the mean of the two genes' best.
ScoredPairs score_nearest(const Dense& rows);

/// The share of the better half of those pairs that unrelated rows would not give by chance.
double share_beyond_chance(const Dense& rows, std::span<const ScoredPair> pairs);

/// Puts data sets' rows side by side, so that faint similarities add up, and keeps only their main axes.
class JoinedRows {
 public:
  void add(Dense rows);

  /// No longer than 1, and shorter for a gene that some data sets lack.
  Dense take();

 private:
  void reduce();

  std::vector<Dense> parts_;
  size_t width_ = 0;
  double squared_length_ = 0;
};

}  // namespace genelace
