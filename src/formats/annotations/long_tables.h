// Tables that relate a gene to something that need not be a gene: a condition, a set, another organism's
// gene.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/gene_sets.h"
#include "core/matrix.h"
#include "formats/expression/matrix_layout.h"

namespace genelace {

/// What a project may say of such a table. Whatever is left empty is found from it.
struct LongColumns {
  std::vector<std::string> gene_and_other;
  RowFilter::Conditions where;
};

/// The gene's column and then the other's: by default, the first that is not another name of the gene.
std::array<size_t, 2> find_gene_and_other(const Layout& layout, const NameResolver& names);

/// A matrix, or a long table of gene, condition and value in which an absent row means 0.
Matrix read_profiles(const Path& path, const std::vector<std::string>& gene_and_other, NameResolver& names,
                     const MatrixColumns& matrix_columns = {});

/// For each value of the other column, the genes beside it. A cell may list several values.
GeneSets read_gene_table(const Path& path, const LongColumns& columns, NameResolver& names);

/// A GMT file (by its ending), a GFF3 file's protein families, a matrix of 0 and 1 with a set in each column,
/// or a table of gene and set.
GeneSets read_memberships(const Path& path, const LongColumns& columns, NameResolver& names);

}  // namespace genelace
