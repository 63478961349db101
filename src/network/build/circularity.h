// Evidence that only repeats the reference would be taken for the best of all, and says nothing of other
// genes.
#pragma once

#include <span>
#include "network/build/known_biology.h"
#include "network/calibrate/data_set.h"

namespace genelace {

/// Drops the groups that are terms of the reference, and from each paper the genes whose annotations cite it.
void remove_sources_of_reference(GeneSets& groups, const Annotations& known, const Note& note);

/// Whether the pairs are right too often for an experiment, and shun the genes that the reference lacks.
class CircularityTest {
 public:
  CircularityTest(const Annotations& known, size_t gene_count);

  /// Why they are taken for a copy of the reference; empty if they are not.
  std::string fault(std::span<const ScoredPair> pairs) const;

 private:
  Reference terms_;
  std::vector<bool> unannotated_;  ///< Not counting those that are held out.
};

void reject_circular(std::span<DataSet> sets, const Annotations& known, size_t gene_count);

}  // namespace genelace
