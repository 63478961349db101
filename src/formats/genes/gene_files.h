// Files that name genes: plain lists, and gene sets.
#pragma once

#include <string_view>

#include "core/gene_sets.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

/// Genes one to a line, in a table's first column, or typed in a row; ascending and without repeats.
GeneList read_gene_list(const Path& path, NameResolver& names);
/// The same for text that was typed or pasted.
GeneList resolve_typed_names(std::string_view text, NameResolver& names);

/// A GMT file: a set a line, as id, description and members. Lines with the same id are one set.
GeneSets read_gene_sets(const Path& path, NameResolver& names);
void write_gene_sets(const Path& path, const GeneSets& sets, const GeneIndex& genes);

void write_gene_list(const Path& path, const GeneList& list, const GeneIndex& genes);

}  // namespace genelace
