// A folder of genomes: which there are, and where a search's hits lie in each.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/genome.h"
#include "project/file/section.h"
#include "project/load/inputs.h"

namespace genelace {

/// Either may be empty.
struct GenomeFiles {
  Path proteins;
  Path order;
};

using GenomeFolder = std::map<std::string, GenomeFiles>;

/// Files that share a name, less their endings, are one genome; so are the files of a subfolder.
/// With `index` and `where` in the settings, only the genomes whose row of that table passes are kept.
GenomeFolder find_genomes(const std::vector<Path>& paths, const Section& settings, Inputs& inputs);

/// A subject belongs to the genome before its '|', or else to every genome whose GFF file has that id.
std::vector<GenomeHits> divide_hits(const SequenceHits& hits, const GenomeFolder& folder, Inputs& inputs);

/// The organism's own genome, in which each gene hits itself.
GenomeHits read_own_genome(const Path& gff, NameResolver& names);

}  // namespace genelace
