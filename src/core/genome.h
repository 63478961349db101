// Gene order in a genome, and where the organism's genes have homologues in it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/sequence_hits.h"

namespace genelace {

struct Contig {
  uint32_t genes = 0;
  bool circular = false;
};

struct Locus {
  uint32_t contig = 0;
  uint32_t position = 0;  ///< Counted in genes from the contig's start.
};

struct GeneOrder {
  struct Protein {
    std::vector<std::string> ids;  ///< Every identifier that a FASTA file might use for it.
    Locus locus;
    double start = 0;
    double end = 0;
    bool is_reversed = false;
  };
  std::vector<Contig> contigs;
  std::vector<Protein> proteins;
};

/// One of the organism's own genes, where it lies.
struct PlacedGene {
  std::optional<GeneId> gene;  ///< None if the project lacks it.
  uint32_t contig = 0;
  double start = 0;
  double end = 0;
  bool is_reversed = false;
};

/// One genome as seen from the organism.
struct GenomeHits {
  std::string name;
  size_t protein_count = 0;
  std::vector<Contig> contigs;
  std::vector<std::optional<Locus>> loci;  ///< Of each protein that was hit; unknown without a GFF file.
  std::vector<SequenceHit> hits;           ///< Their subjects index `loci`.
};

}  // namespace genelace
