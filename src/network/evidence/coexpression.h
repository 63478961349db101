// Co-expression by divide, test and integrate (Lee, Li and Marcotte 2007): each group of arrays is calibrated
// on its own, and the informative ones once more as a joined set.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/matrix.h"
#include "network/calibrate/data_set.h"

namespace genelace {

/// Arrays that belong together, such as one time course.
struct ArrayGroup {
  std::string name;
  std::string channel;
  Matrix log_ratios;
  std::vector<GeneList> own_clusters;  ///< The user's, for MAGIC.
};

/// Keeps the genes whose |log2 ratio| exceeds `ratio` (the paper's R) in at least `arrays` (M) arrays.
struct ChangeFilter {
  float ratio = 0;
  size_t arrays = 0;

  bool passes(std::span<const float> row) const;
};

/// The filters that the search tries on so many arrays. The first is no filter.
std::vector<ChangeFilter> change_filters(size_t arrays);

/// For each filter, the labelled pairs whose correlation is significant at 99%. One pass serves them all.
/// The P-value is that of the unfiltered set.
std::vector<ScoreHistogram> coexpression_histograms(const Matrix& log_ratios,
                                                    std::span<const ChangeFilter> filters,
                                                    const Reference& reference,
                                                    std::span<const ScoredPair> excluded);

/// Chooses the filter, calibrates, and keeps the pairs above the curve's halfway point, less the
/// `excluded`.
DataSet calibrate_coexpression(const ArrayGroup& group, const Reference& reference,
                               std::span<const ScoredPair> excluded, uint64_t seed);

/// The matrices side by side, with cells missing where a gene is absent from one.
Matrix join_arrays(std::span<const Matrix> matrices, size_t gene_count);

}  // namespace genelace
