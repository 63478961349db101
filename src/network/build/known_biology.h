// From annotations to the terms that a build trains on.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "network/reference/terms.h"

namespace genelace {

/// The known biology that a build trains on, after any held-out genes are removed.
struct Annotations {
  TermOptions options;
  double mask_share = 0.1;
  TermSets terms;  ///< The direct ones are without those masked.
  GeneSets complexes;
  std::vector<MaskedTerm> masked;
  std::map<std::string, size_t> counts;

  /// The direct terms without annotations inferred from interactions or expression. Empty if there are none
  /// such.
  GeneSets independent_terms;
  std::map<uint32_t, GeneList>
      citing_genes;  ///< By PubMed id: those with an annotation that cites the paper.
  GeneList held_out;
  std::vector<uint32_t> first_annotated;  ///< Each gene's date, or 0. Empty for plain sets.
  /// Of each family whose annotations were all copied by homology, all genes but one are left out of
  /// training.
  std::vector<bool> spare_paralogues;

  GeneSets for_training(GeneSets sets) const {
    return spare_paralogues.empty() ? sets : without_genes(std::move(sets), spare_paralogues);
  }
  GeneSets masked_sets() const {
    GeneSets sets;
    for (const MaskedTerm& term : masked) sets.push_back(term.set);
    return sets;
  }
  GeneSets all_direct() const {
    GeneSets sets = terms.direct;
    std::ranges::move(masked_sets(), std::back_inserter(sets));
    return sets;
  }
};

/// Takes something that the user should know.
using Note = std::function<void(const std::string&)>;

/// If no evidence codes are chosen and curated annotations give too few pairs, electronic ones are used too.
/// `families` are the genes that got theirs from one source.
Annotations known_from_ontology(const Ontology& ontology, std::span<const Annotation> annotations,
                                std::span<const GeneList> families, const TermOptions& options,
                                size_t gene_count, const Note& note);

/// Adds pathways, complexes or other sets. One whose id is taken gets the `source` before it.
void add_known_sets(Annotations& known, GeneSets sets, const std::string& source);

/// Sets aside the terms that supply more than `known.mask_share` of the positive pairs, and counts what
/// remains.
void mask_and_count(Annotations& known, size_t gene_count, const Note& note);

}  // namespace genelace
