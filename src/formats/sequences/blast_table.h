// The twelve-column table that BLAST+ (-outfmt 6) and DIAMOND write.
#pragma once

#include "core/sequence_hits.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

/// The queries are the organism's genes.
SequenceHits read_blast_table(const Path& path, NameResolver& names);

}  // namespace genelace
