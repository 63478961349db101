// Each row's most similar rows, streamed through tiles.
#pragma once

#include <vector>

#include "math/dense.h"

namespace genelace {

/// For each row, the `count` others with the highest positive dot products, best first. Ties are settled by a
/// hash.
std::vector<std::vector<Neighbour>> nearest_rows(const Dense& rows, size_t count);

}  // namespace genelace
