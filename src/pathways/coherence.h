// The paper's test of whether a set of genes moved together in one experiment.
#pragma once

#include "core/regulation.h"

namespace genelace {

struct Coherence {
  size_t genes = 0;  ///< Those of the set with P <= 0.5.
  double z = 0;      ///< Their signed z-scores, summed and divided by the root of their number.
  double p_value =
      1;  ///< The share of random sets of as many such genes with a z as far from theirs on average.
};

bool has_p_values(const DeletionProfile& profile);

Coherence coherence(const DeletionProfile& profile, const GeneList& set, size_t draws, uint64_t seed);

/// The genes of the set that moved the same way in two runs of an experiment.
GeneList reproducible(const GeneList& set, const DeletionProfile& first, const DeletionProfile& second);

}  // namespace genelace
