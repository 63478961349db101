#include "network/reference/enrichment.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace genelace {
namespace {

/// Hits tend to be well-studied genes, which would look enriched for any broad term beside unannotated ones.
std::vector<bool> annotated_within(const std::vector<bool>& background, const GeneSets& terms) {
  std::vector<bool> counted(background.size());
  for (const GeneSet& term : terms) {
    for (const GeneId gene : term.genes) counted[gene] = background[gene];
  }
  return counted;
}

GeneSets testable_terms(GeneSets terms, std::vector<bool> background, size_t population) {
  background.flip();
  terms = without_genes(std::move(terms), background);
  std::erase_if(
      terms, [&](const GeneSet& term) { return term.genes.size() < 2 || term.genes.size() == population; });
  return terms;
}

}  // namespace

Enrichment::Enrichment(GeneSets terms, const std::vector<bool>& background)
    : background_(annotated_within(background, terms)),
      population_(std::count(background_.begin(), background_.end(), true)),
      terms_(testable_terms(std::move(terms), background_, population_)),
      terms_of_(groups_of_genes(member_lists(terms_), background.size())),
      overlap_(population_) {}

std::vector<EnrichedTerm> Enrichment::of(std::span<const GeneId> genes, double max_fdr) const {
  size_t drawn = 0;
  std::map<uint32_t, GeneList> hits;
  for (const GeneId gene : genes) {
    drawn += background_[gene] ? 1 : 0;
    for (const uint32_t term : terms_of_[gene]) hits[term].push_back(gene);
  }
  std::vector<EnrichedTerm> found;
  for (auto& [term, members] : hits) {
    const size_t size = terms_[term].genes.size();
    const double fold = 1.0 * members.size() * population_ / (drawn * size);
    const double p_value = std::exp(-overlap_.minus_log_p(members.size(), size, drawn));
    found.push_back({term, std::move(members), fold, p_value});
  }
  std::ranges::stable_sort(found, {},
                           [](const EnrichedTerm& term) { return std::pair(term.p_value, -term.fold); });
  double least = 1;
  for (size_t rank = found.size(); rank > 0; --rank) {
    found[rank - 1].fdr = least = std::min(least, found[rank - 1].p_value * terms_.size() / rank);
  }
  std::erase_if(found, [&](const EnrichedTerm& term) { return term.fdr > max_fdr || term.hits.size() < 2; });
  return found;
}

}  // namespace genelace
