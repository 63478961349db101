// Single-cell counts as 10x Genomics writes them: matrix.mtx, with features.tsv and barcodes.tsv beside it.
#pragma once

#include <vector>

#include "formats/expression/sample_files.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

/// The folder of the three files, or the matrix itself, whose name may have a prefix that they share.
bool is_matrix_market(const Path& path);

/// The files that a path stands for: a folder's, or a matrix with its two companions.
std::vector<Path> files_read_for(const Path& path);

/// An error without `pools`, since single cells are too sparse to correlate.
Matrix read_matrix_market(const Path& path, NameResolver& names, const CellPools* pools);

}  // namespace genelace
