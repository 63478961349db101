// profiles.bin: the genes' profiles and their values in each sample.
#pragma once

#include <vector>

#include "network/build/build.h"
#include "store/network/index_file.h"

namespace genelace {

void write_profile_index(const Path& path, const Build& build);

std::vector<GeneProfiles> read_profile_index(const IndexFile& file, size_t gene_count);
std::vector<SampleValues> read_sample_values(const IndexFile& file);

}  // namespace genelace
