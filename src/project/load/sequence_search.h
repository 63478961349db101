// Sequence searches, run with DIAMOND and BLAST+ or read from their tables.
#pragma once

#include <map>
#include <string>

#include "core/pairs.h"
#include "core/sequence_hits.h"
#include "project/file/section.h"
#include "project/load/inputs.h"

namespace genelace {

/// The organism's proteins against each genome's. Subjects are named "genome|protein".
SequenceHits search_genomes(const Path& proteins, const std::map<std::string, Path>& genomes,
                            const GeneIndex& genes, Inputs& inputs);

/// The pairs that may cross-hybridise, from the [genes] section; none if it says nothing of sequences.
ScoredPairs load_cross_hybridisation(const Section& section, const GeneIndex& genes, Inputs& inputs);

/// The genes that a FASTA file has sequences for.
GeneList read_sequence_names(const Path& path, NameResolver& names);

/// Reads the [genes] section's sequences, but runs no search.
void check_sequences(const Section& section, Inputs& inputs);

}  // namespace genelace
