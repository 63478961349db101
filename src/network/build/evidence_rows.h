// The evidence that a result keeps: for the network's links, and for each gene's best in each data set.
#pragma once

#include <vector>

#include "network/build/build.h"
#include "network/query/result_parts.h"

namespace genelace {

/// As a table with so many decimals gives it, so that a result answers alike in memory, from its index and
/// from its tables.
float as_written(float value, int decimals);

/// Both kinds are limited, so that thousands of data sets give no more rows than a hundred do.
class EvidenceRows {
 public:
  /// The build must outlive it.
  explicit EvidenceRows(const Build& build);

  /// Of a block of first genes; by genes, and then strongest first.
  std::vector<EvidenceRow> of_block(size_t block) const;

 private:
  const Build* build_;
  std::vector<ScoredPairs> best_links_;  ///< Of each data set.
};

}  // namespace genelace
