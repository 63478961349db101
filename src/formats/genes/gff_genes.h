// A genome's genes from its GFF3 file, which joins the ids of genes, transcripts and proteins.
#pragma once

#include "core/gene_sets.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

/// The genes are those with a coding sequence, or all if the file has none. Each is named by its locus tag,
/// its gene_id or its ID; the ids of everything below it are aliases.
GeneCatalogue read_gff_genes(const Path& path);

/// The InterPro, Pfam and TIGRFAM families that the coding sequences refer to, each with its genes.
GeneSets read_gff_families(const Path& path, NameResolver& names);

}  // namespace genelace
