// From an ontology and annotations to the gene sets of a reference.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/gene_sets.h"
#include "core/ontology.h"

namespace genelace {

struct TermOptions {
  std::string aspect = "biological_process";
  size_t min_depth = 2;
  size_t max_depth = 10;
  /// The evidence codes to accept. If empty, all but IEA and ND.
  std::vector<std::string> evidence_codes;

  bool accepts(const std::string& code) const;
};

struct TermSets {
  GeneSets direct;     ///< Each term within the depths, with the genes annotated to that very term.
  GeneSets inherited;  ///< Each term of the aspect, with the genes annotated to it or to any term below it.
};

/// The length of each term's shortest path to its root.
std::vector<size_t> term_depths(const Ontology& ontology);

TermSets term_sets(const Ontology& ontology, std::span<const Annotation> annotations,
                   const TermOptions& options);

/// The standard of the MAGIC paper: each term at `min_depth` or deeper, with the genes of the terms below it.
/// Annotations to a term that is dominant among the direct ones are left out first.
GeneSets ancestor_sets(const Ontology& ontology, std::vector<Annotation> annotations, size_t min_depth,
                       size_t gene_count, double mask_share);

/// The Gene Ontology's kinds of protein complex, each with its members. None for another ontology.
GeneSets protein_complexes(const Ontology& ontology, std::span<const Annotation> annotations,
                           TermOptions options);

struct MaskedTerm {
  GeneSet set;
  double share = 0;  ///< Of all positive pairs.
};

/// Removes the sets that each supply more than `max_share` of the positive pairs, and returns them.
/// A reference of so few sets that an average one comes near that share is left whole.
std::vector<MaskedTerm> mask_dominant_terms(GeneSets& sets, size_t gene_count, double max_share);

}  // namespace genelace
