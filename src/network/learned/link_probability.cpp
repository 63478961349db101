#include "network/learned/link_probability.h"

#include <algorithm>

#include "math/distributions.h"
#include "math/statistics.h"
#include "network/calibrate/probability.h"

namespace genelace {

float LinkProbability::operator()(const ScoredPair& link) const {
  return logistic(log_odds[kind(link)](link.score));
}

LinkProbability fit_link_probability(const ScoredPairs& unseen, std::span<const ScoredPair> experiment_links,
                                     const Reference& reference) {
  constexpr ptrdiff_t kLeastPositives = 300;
  const std::vector<double> degrees = weighted_degrees(experiment_links, reference.gene_count());
  std::vector<double> linked = degrees;
  std::erase(linked, 0);
  const double median = quantile(std::move(linked), 0.5);
  LinkProbability result;
  for (const double degree : degrees) result.poorly_connected.push_back(degree < median);

  for (size_t kind = 0; kind < result.log_odds.size(); ++kind) {
    ScoredPairs alike = unseen;
    std::erase_if(alike, [&](const ScoredPair& link) { return result.kind(link) != kind; });
    const bool has_enough = std::ranges::count_if(alike, [&](const auto& link) {
                              return reference.is_positive(link.a, link.b);
                            }) >= kLeastPositives;
    result.log_odds[kind] =
        fit_log_odds_curve(histogram_of_pairs(has_enough ? alike : unseen, reference).tally);
  }
  return result;
}

}  // namespace genelace
