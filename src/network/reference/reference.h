// Labels for pairs of genes, from sets of genes that are known to work together.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/gene_sets.h"

namespace genelace {

/// Two genes that share a set are a positive pair, and two annotated genes that share none a negative one.
/// A pair with a gene that is in no set has no label.
class Reference {
 public:
  Reference() = default;
  Reference(GeneSets sets, size_t gene_count);

  size_t gene_count() const { return annotated_.size(); }
  const GeneSets& sets() const { return sets_; }
  /// The ascending indices of the sets that hold a gene.
  std::span<const uint32_t> sets_of(GeneId gene) const { return sets_of_[gene]; }
  bool holds(GeneId gene, uint32_t set) const { return std::ranges::binary_search(sets_of_[gene], set); }
  const GeneList& annotated_genes() const { return annotated_genes_; }
  const std::vector<bool>& annotated() const { return annotated_; }

  bool is_labelled(GeneId a, GeneId b) const { return annotated_[a] && annotated_[b]; }
  bool is_positive(GeneId a, GeneId b) const {
    const Signature& x = signatures_[a];
    const Signature& y = signatures_[b];
    uint64_t shared = 0;
    for (size_t i = 0; i < x.size(); ++i) shared |= x[i] & y[i];
    return shared != 0 && smallest_shared_set(a, b) != nullptr;
  }
  /// Null if the genes share none.
  const GeneSet* smallest_shared_set(GeneId a, GeneId b) const;

  /// The genes that form a positive pair with this one, ascending.
  GeneList partners(GeneId gene) const;
  size_t partner_count(GeneId gene) const { return partner_counts_[gene]; }
  double positives() const { return positives_; }
  double negatives() const { return pair_count(annotated_genes_.size()) - positives_; }
  /// The share of labelled pairs that are positive.
  double prior() const { return positives_ / pair_count(annotated_genes_.size()); }

  Reference without(const std::vector<bool>& hidden) const {
    return {without_genes(sets_, hidden), gene_count()};
  }
  Reference only(std::vector<bool> kept) const;

 private:
  /// A Bloom filter of a gene's sets, which settles most negative pairs at once.
  using Signature = std::array<uint64_t, 16>;

  GeneSets sets_;
  std::vector<std::vector<uint32_t>> sets_of_;
  std::vector<Signature> signatures_;
  std::vector<bool> annotated_;
  GeneList annotated_genes_;
  std::vector<uint32_t> partner_counts_;
  double positives_ = 0;
};

inline constexpr size_t kLargestSpecificTerm = 100;

/// Whether larger terms than that supply most of the positive pairs, as they do in human GO.
bool is_dominated_by_broad_terms(const Reference& reference);

/// The sets of `least` to `most` genes.
Reference sets_sized(GeneSets sets, size_t least, size_t most, size_t gene_count);

}  // namespace genelace
