// How much of a data set is kept.
#pragma once

#include <algorithm>
#include <cstddef>

namespace genelace {

/// A scorer keeps its best pairs only, so that memory grows with the genes and not with their square.
inline size_t max_pairs_of_set(size_t gene_count) { return 40 * std::max<size_t>(gene_count, 1000); }

}  // namespace genelace
