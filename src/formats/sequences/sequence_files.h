// FASTA and GFF3.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/genome.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

/// Calls `visit(title, residues)` for each record. Residues are letters only: stops and gaps are dropped.
void read_fasta(const Path& path, const std::function<void(std::string_view, std::string_view)>& visit);

/// The words of a FASTA title that may name its gene: the first, and any "gene:", "[locus_tag=]" or "GN=".
std::vector<std::string_view> names_in_title(std::string_view title);

/// The order of a GFF3 file's coding sequences. A contig is circular if the file says so; where the file says
/// nothing of any contig, so is one that holds nine tenths of the genes.
GeneOrder read_gene_order(const Path& path);
bool is_packed_like_a_prokaryote(const GeneOrder& order);
/// The organism's own gene for each protein of the order.
std::vector<PlacedGene> place_genes(GeneOrder order, NameResolver& names);
std::vector<PlacedGene> read_placed_genes(const Path& path, NameResolver& names);

}  // namespace genelace
