#include "network/calibrate/tally.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/random.h"
#include "math/distributions.h"

namespace genelace {

double log_likelihood_score(double positives, double negatives, double prior) {
  return std::log((positives / prior + 2) / (negatives / (1 - prior) + 2));
}

double coverage_area(const Tally& tally, double prior) {
  double positives = 0;
  double negatives = 0;
  double area = 0;
  for (const Level& level : tally) {
    positives += level.positives;
    negatives += level.negatives;
    if (level.new_genes > 0) {
      area += level.new_genes * std::max(0.0, log_likelihood_score(positives, negatives, prior));
    }
  }
  return area;
}

void BestPartners::add(const ScoredPair& pair, bool positive) {
  const auto bits = std::bit_cast<uint32_t>(pair.score);
  const uint64_t order = std::signbit(pair.score) ? ~bits : bits | 1U << 31U;
  const uint64_t entry = order << 32U | (Random::mix(pair.key()) & 0xFFFFFFFEU) | (positive ? 1U : 0U);
  best_[pair.a] = std::max(best_[pair.a], entry);
  best_[pair.b] = std::max(best_[pair.b], entry);
}

void BestPartners::merge(const BestPartners& other) {
  std::ranges::transform(best_, other.best_, best_.begin(), std::ranges::max);
}

size_t BestPartners::gene_count() const { return best_.size() - std::ranges::count(best_, 0); }

double Trials::p_value() const { return poisson_upper_tail(hits, expected); }

Trials BestPartners::trials(const Reference& reference) const {
  double hits = 0;
  double expected = 0;
  for (const GeneId gene : reference.annotated_genes()) {
    if (best_[gene] == 0) continue;
    hits += best_[gene] & 1U;
    expected += reference.partner_count(gene) / (reference.annotated_genes().size() - 1.0);
  }
  return {hits / 2, expected / 2};
}

ScoreHistogram histogram_of_pairs(std::span<const ScoredPair> pairs, const Reference& reference) {
  ScoredPairs labelled;
  for (const ScoredPair& pair : pairs) {
    if (reference.is_labelled(pair.a, pair.b)) labelled.push_back(pair);
  }
  sort_best_first(labelled);
  Tally tally;
  BestPartners partners(reference.gene_count());
  std::vector<bool> covered(reference.gene_count());
  for (const ScoredPair& pair : labelled) {
    if (tally.empty() || tally.back().score != pair.score) tally.push_back({.score = pair.score});
    const bool positive = reference.is_positive(pair.a, pair.b);
    ++(positive ? tally.back().positives : tally.back().negatives);
    partners.add(pair, positive);
    for (const GeneId gene : {pair.a, pair.b}) {
      tally.back().new_genes += covered[gene] ? 0 : 1;
      covered[gene] = true;
    }
  }
  return {std::move(tally), partners.gene_count(), partners.trials(reference)};
}

}  // namespace genelace
