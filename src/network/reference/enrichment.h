// Terms that a list of genes has more of than chance would give.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/gene_sets.h"
#include "math/distributions.h"

namespace genelace {

struct EnrichedTerm {
  uint32_t term = 0;  ///< An index into Enrichment::terms().
  GeneList hits;
  double fold = 0;
  double p_value = 1;  ///< The hypergeometric upper tail.
  double fdr = 1;      ///< Benjamini and Hochberg's, over all terms with two or more background genes.
  int direction = 0;   ///< In a ranked list: 1 if its genes score high, and -1 if low.
  std::vector<uint32_t> similar;  ///< Weaker terms that were folded into it.
};

class Enrichment {
 public:
  Enrichment(GeneSets terms, const std::vector<bool>& background);

  /// With only their background genes.
  const GeneSets& terms() const { return terms_; }
  /// The terms with two or more of the genes, most significant first. Genes outside the background are
  /// ignored.
  std::vector<EnrichedTerm> of(std::span<const GeneId> genes, double max_fdr) const;

  /// For a score of every background gene: the terms whose genes rank higher or lower than the rest. Their
  /// `hits` are those in that tenth of the list.
  std::vector<EnrichedTerm> of_ranking(std::span<const double> scores, double max_fdr) const;

 private:
  void keep_discoveries(std::vector<EnrichedTerm>& found, double max_fdr) const;

  std::vector<bool> background_;
  size_t population_;
  GeneSets terms_;
  std::vector<std::vector<uint32_t>> terms_of_;
  Hypergeometric overlap_;
};

/// Keeps, of terms that mostly share their hits, the most significant.
void fold_similar_terms(std::vector<EnrichedTerm>& found);

}  // namespace genelace
