#include "network/weighted_sum/assessment.h"

#include <algorithm>

#include "core/parallel.h"

namespace genelace {
namespace {

/// Its points lie closest at the top of the ranking, where precision changes fastest.
std::vector<CurvePoint> curve_of(std::span<const LabelledLink> ranking, const Reference& checking) {
  std::vector<CurvePoint> curve;
  const std::vector<CurvePoint> fine = precision_recall_curve(ranking, checking, 20);
  for (const CurvePoint& point : fine) {
    if (curve.empty() || point.links > 1.15 * curve.back().links || &point == &fine.back()) {
      curve.push_back(point);
    }
  }
  return curve;
}

}  // namespace

Accuracy measure_accuracy(const Network& network, std::span<const Channel> channels,
                          const Reference& checking, uint64_t seed) {
  constexpr size_t kSourcesKept = 12;
  constexpr size_t kChannelsKept = 18;
  ScoredPairs links = network.links;
  const std::vector<LabelledLink> ranking = label_links(links, checking);
  Accuracy accuracy{
      .genes = checking.annotated_genes().size(),
      .chance = checking.prior(),
      .average_precision = average_precision(ranking, checking),
      .interval = average_precision_interval(ranking, checking, seed),
      .degree_only = degree_only_precision(links, checking),
      .curve = curve_of(ranking, checking),
  };
  for (const SetScore& score : score_sets(ranking, checking)) {
    const GeneSet& set = checking.sets()[score.set];
    if (score.true_positives > 0 && accuracy.sources.size() < kSourcesKept) {
      accuracy.sources.push_back({set.title(), score.share});
    }
  }
  for (size_t i = 0; i < network.probabilities.size(); ++i) links[i].score = network.probabilities[i];
  if (!network.probabilities.empty()) accuracy.bands = probability_bands(label_links(links, checking));
  accuracy.channel_curves = parallel_map(std::min(channels.size(), kChannelsKept), [&](size_t i) {
    return std::pair(channels[i].name, curve_of(label_links(channels[i].links, checking), checking));
  });
  return accuracy;
}

}  // namespace genelace
