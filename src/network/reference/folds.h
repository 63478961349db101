// Dividing genes for cross-validation.
#pragma once

#include <cstdint>
#include <vector>

#include "core/genes.h"
#include "network/reference/reference.h"

namespace genelace {

inline constexpr size_t kFolds = 4;

/// Each gene's fold. It depends on the gene's name and the seed alone, never on annotations.
std::vector<uint8_t> assign_folds(const GeneIndex& genes, uint64_t seed);

/// A reference divided for training and checking.
struct ReferenceSplit {
  std::vector<uint8_t> folds;  ///< Of each gene. The checking genes are those of fold 0.
  Reference all;
  Reference training;  ///< Without the checking genes.
  Reference checking;  ///< Only they; empty if the reference is too small to spare any.

  std::vector<bool> fold(size_t index) const;
  bool has_labels() const { return all.positives() > 0 && all.negatives() > 0; }
  bool can_check() const { return checking.positives() > 0; }
};

/// Sets a quarter of the genes aside, if that leaves both parts enough positive pairs.
ReferenceSplit split_reference(Reference all, const GeneIndex& genes, uint64_t seed);

}  // namespace genelace
