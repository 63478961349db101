// A vector for each gene, for users' own models.
#pragma once

#include <span>
#include <string>

#include "network/query/result.h"

namespace genelace {

/// Along principal axes of all the evidence, less the named data sets and channels.
GeneProfiles joint_profiles_of(const Result& result, std::span<const std::string> without = {});

inline constexpr size_t kVectorDimensions = 256;

/// The first axes of those, or all if there are fewer, scaled so that the mean squared length of a row is 1.
Dense gene_vectors(const Result& result, size_t dimensions);

}  // namespace genelace
