// Similarity of genetic-interaction, deletion or fitness profiles.
#pragma once

#include "core/matrix.h"
#include "core/pairs.h"

namespace genelace {

/// The best correlations between rows that are significant at 99%.
ScoredPairs score_profiles(const Matrix& profiles);

}  // namespace genelace
