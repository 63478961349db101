// Writing evidence.tsv: what each data set says of each link.
#pragma once

#include "network/build/build.h"
#include "store/network/index_file.h"
#include "system/files.h"

namespace genelace {

/// A data set's rows are its links that the network has, and each gene's best few. The choice of the latter
/// owes nothing to other data sets, so a query can leave one out and be sure that no trace of it is left.
/// They go to the index too, as its first part.
/// Both kinds are limited, so that thousands of data sets make the file no larger than a hundred do.
void write_evidence(const Path& path, const Build& build, IndexWriter& index);

}  // namespace genelace
