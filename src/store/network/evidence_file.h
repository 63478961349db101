// evidence.tsv: what each data set says of each link.
#pragma once

#include "network/build/build.h"
#include "store/network/index_file.h"

namespace genelace {

/// The rows go to the index too, as its first part.
void write_evidence(const Path& path, const Build& build, IndexWriter& index);

}  // namespace genelace
