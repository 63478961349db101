#include "network/reference/reference.h"

#include <utility>

namespace genelace {

Reference::Reference(GeneSets sets, size_t gene_count)
    : sets_(std::move(sets)),
      sets_of_(groups_of_genes(member_lists(sets_), gene_count)),
      signatures_(gene_count),
      annotated_(gene_count),
      partner_counts_(gene_count) {
  std::vector<GeneId> last_seen_by(gene_count, static_cast<GeneId>(gene_count));
  for (GeneId gene = 0; gene < gene_count; ++gene) {
    if (sets_of_[gene].empty()) continue;
    annotated_[gene] = true;
    annotated_genes_.push_back(gene);
    last_seen_by[gene] = gene;
    for (const uint32_t set : sets_of_[gene]) {
      signatures_[gene][set / 64 % Signature().size()] |= uint64_t{1} << (set % 64);
      for (const GeneId other : sets_[set].genes) {
        partner_counts_[gene] += std::exchange(last_seen_by[other], gene) == gene ? 0 : 1;
      }
    }
    positives_ += partner_counts_[gene] / 2.0;
  }
}

const GeneSet* Reference::smallest_shared_set(GeneId a, GeneId b) const {
  const GeneSet* smallest = nullptr;
  auto other = sets_of_[b].begin();
  for (const uint32_t set : sets_of_[a]) {
    while (other != sets_of_[b].end() && *other < set) ++other;
    if (other == sets_of_[b].end()) break;
    if (*other == set && (!smallest || sets_[set].genes.size() < smallest->genes.size())) {
      smallest = &sets_[set];
    }
  }
  return smallest;
}

GeneList Reference::partners(GeneId gene) const {
  GeneList genes;
  for (const uint32_t set : sets_of_[gene]) {
    genes.insert(genes.end(), sets_[set].genes.begin(), sets_[set].genes.end());
  }
  sort_unique(genes);
  std::erase(genes, gene);
  return genes;
}

Reference Reference::only(std::vector<bool> kept) const {
  kept.flip();
  return without(kept);
}

bool is_dominated_by_broad_terms(const Reference& reference) {
  return 2 * sets_sized(reference.sets(), 2, kLargestSpecificTerm, reference.gene_count()).positives() <
         reference.positives();
}

Reference sets_sized(GeneSets sets, size_t least, size_t most, size_t gene_count) {
  std::erase_if(sets,
                [&](const GeneSet& set) { return set.genes.size() < least || set.genes.size() > most; });
  return {std::move(sets), gene_count};
}

}  // namespace genelace
