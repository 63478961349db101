// Genome context: phylogenetic profiles, fusions, gene neighbours and homology, from a folder of genomes.
#pragma once

#include "project/load/evidence_source.h"

namespace genelace {

Scorer load_genomes(const EvidenceSource& source, Inputs& inputs);
/// From the organism's own GFF3 file alone.
Scorer load_operons(const EvidenceSource& source, Inputs& inputs);

}  // namespace genelace
