#include "network/reference/enrichment.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "math/statistics.h"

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
  keep_discoveries(found, max_fdr);
  std::erase_if(found, [](const EnrichedTerm& term) { return term.hits.size() < 2; });
  return found;
}

std::vector<EnrichedTerm> Enrichment::of_ranking(std::span<const double> scores, double max_fdr) const {
  // The genes of a term move together even by chance. Wu and Smyth (2012) allow for that with this
  // correlation.
  constexpr double kCorrelation = 0.01;
  constexpr double kTail = 0.1;
  const GeneList counted = members(background_);
  std::vector<double> values;
  values.reserve(counted.size());
  for (const GeneId gene : counted) values.push_back(scores[gene]);
  values = ranks(values);
  const double spread = standard_deviation(values);
  std::vector<double> centred(scores.size());
  for (size_t i = 0; i < counted.size(); ++i) centred[counted[i]] = values[i] - (population_ - 1) / 2.0;

  std::vector<EnrichedTerm> found;
  for (uint32_t term = 0; term < terms_.size() && spread > 0; ++term) {
    const GeneList& genes = terms_[term].genes;
    const double size = genes.size();
    double sum = 0;
    for (const GeneId gene : genes) sum += centred[gene];
    const double z =
        sum / (spread * std::sqrt(size * (1 - size / population_) * (1 + (size - 1) * kCorrelation)));
    EnrichedTerm& row = found.emplace_back(EnrichedTerm{
        .term = term, .p_value = std::erfc(std::abs(z) / std::numbers::sqrt2), .direction = z > 0 ? 1 : -1});
    std::ranges::copy_if(genes, std::back_inserter(row.hits), [&](GeneId gene) {
      return row.direction * centred[gene] >= (0.5 - kTail) * population_;
    });
    row.fold = row.hits.size() / (kTail * size);
  }
  keep_discoveries(found, max_fdr);
  return found;
}

void Enrichment::keep_discoveries(std::vector<EnrichedTerm>& found, double max_fdr) const {
  std::ranges::stable_sort(found, {},
                           [](const EnrichedTerm& term) { return std::pair(term.p_value, -term.fold); });
  std::vector<double> p_values(found.size());
  std::ranges::transform(found, p_values.begin(), &EnrichedTerm::p_value);
  const std::vector<double> rates = false_discovery_rates(p_values, terms_.size());
  for (size_t i = 0; i < found.size(); ++i) found[i].fdr = rates[i];
  std::erase_if(found, [&](const EnrichedTerm& term) { return term.fdr > max_fdr; });
}

void fold_similar_terms(std::vector<EnrichedTerm>& found) {
  std::vector<EnrichedTerm> kept;
  for (EnrichedTerm& term : found) {
    const auto stronger = std::ranges::find_if(kept, [&](const EnrichedTerm& other) {
      GeneList shared;
      std::ranges::set_intersection(term.hits, other.hits, std::back_inserter(shared));
      return 2 * shared.size() > term.hits.size() + other.hits.size() - shared.size();
    });
    if (stronger == kept.end()) {
      kept.push_back(std::move(term));
    } else {
      stronger->similar.push_back(term.term);
    }
  }
  found = std::move(kept);
}

}  // namespace genelace
