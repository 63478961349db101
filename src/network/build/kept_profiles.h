// What a result keeps of its data beside the links: the genes' profiles, and their values in each sample.
#pragma once

#include <span>
#include <vector>

#include "math/dense.h"
#include "network/build/build.h"

namespace genelace {

/// Of one channel's matrices.
Dense joined_rows(std::span<const StoredArrays> matrices, size_t gene_count, StageStore& store);

/// Those of the strongest channels, of the finished network, and of all together.
std::vector<GeneProfiles> kept_profiles(const Build& build, const Calibrated& data, StageStore& store);

/// Of as many matrices as fit in 64 million cells, and at least of one.
std::vector<SampleValues> kept_samples(const Build& build, std::span<const StoredArrays> matrices,
                                       StageStore& store);

}  // namespace genelace
