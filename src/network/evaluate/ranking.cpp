#include "network/evaluate/ranking.h"

#include <algorithm>
#include <cmath>

#include "core/parallel.h"
#include "core/random.h"
#include "math/statistics.h"

namespace genelace {
namespace {

bool ends_tie(std::span<const LabelledLink> ranking, size_t i) {
  return i + 1 == ranking.size() || ranking[i + 1].pair.score != ranking[i].pair.score;
}

/// Each pair counts as the product of its genes' copies.
double weighted_average_precision(std::span<const LabelledLink> ranking, std::span<const double> copies,
                                  double positives, double pairs) {
  double area = 0;
  double hits = 0;
  double hits_before_tie = 0;
  double seen = 0;
  for (size_t i = 0; i < ranking.size(); ++i) {
    const double weight = copies[ranking[i].pair.a] * copies[ranking[i].pair.b];
    seen += weight;
    hits += ranking[i].positive ? weight : 0;
    if (hits == hits_before_tie || !ends_tie(ranking, i)) continue;
    area += (hits - hits_before_tie) * hits / seen;
    hits_before_tie = hits;
  }
  return (area + (positives - hits) * positives / pairs) / positives;
}

}  // namespace

ScoredPairs positive_pairs(const Reference& standard) {
  ScoredPairs pairs;
  for (const GeneId gene : standard.annotated_genes()) {
    for (const GeneId other : standard.partners(gene)) {
      if (gene < other) pairs.push_back({gene, other, 1});
    }
  }
  return pairs;
}

std::vector<LabelledLink> label_links(std::span<const ScoredPair> links, const Reference& standard) {
  ScoredPairs labelled;
  std::ranges::copy_if(links, std::back_inserter(labelled),
                       [&](auto& link) { return standard.is_labelled(link.a, link.b); });
  sort_best_first(labelled);
  std::vector<LabelledLink> ranking;
  ranking.reserve(labelled.size());
  for (const ScoredPair& link : labelled) ranking.push_back({link, standard.is_positive(link.a, link.b)});
  return ranking;
}

double average_precision(std::span<const LabelledLink> ranking, const Reference& standard) {
  return weighted_average_precision(ranking, std::vector<double>(standard.gene_count(), 1),
                                    standard.positives(), standard.positives() + standard.negatives());
}

double degree_only_precision(std::span<const ScoredPair> links, const Reference& standard) {
  // Products fall into narrow levels of their logarithm, so that pairs can be counted by convolution.
  constexpr size_t kLevels = 1000;
  constexpr double kLevelsPerLog = 100;
  const std::vector<double> degrees = centralities(links, standard.gene_count());
  const double largest = std::ranges::max(degrees);
  const auto level = [&](GeneId gene) {
    if (degrees[gene] == 0) return kLevels - 1;
    return std::min(kLevels - 1, static_cast<size_t>(kLevelsPerLog * std::log(largest / degrees[gene])));
  };
  std::vector<double> genes(kLevels);
  for (const GeneId gene : standard.annotated_genes()) ++genes[level(gene)];
  std::vector<double> pairs(2 * kLevels);
  for (size_t i = 0; i < kLevels; ++i) {
    for (size_t j = i; j < kLevels; ++j) pairs[i + j] += i == j ? pair_count(genes[i]) : genes[i] * genes[j];
  }
  std::vector<double> positives(2 * kLevels);
  for (const ScoredPair& pair : positive_pairs(standard)) ++positives[level(pair.a) + level(pair.b)];

  double area = 0;
  double hits = 0;
  double seen = 0;
  for (size_t i = 0; i < pairs.size(); ++i) {
    hits += positives[i];
    seen += pairs[i];
    if (positives[i] > 0) area += positives[i] * hits / seen;
  }
  return area / hits;
}

Interval average_precision_interval(std::span<const LabelledLink> ranking, const Reference& standard,
                                    uint64_t seed, std::span<const LabelledLink> baseline) {
  constexpr size_t kRounds = 200;
  const ScoredPairs positives = positive_pairs(standard);
  const GeneList& genes = standard.annotated_genes();
  auto values = parallel_map(kRounds, [&](size_t round) {
    Random random(seed, round);
    std::vector<double> copies(standard.gene_count());
    for (size_t i = 0; i < genes.size(); ++i) ++copies[random.pick(genes)];
    double pairs = pair_count(genes.size());
    for (const GeneId gene : genes) pairs -= pair_count(copies[gene]);
    double positive_weight = 0;
    for (const ScoredPair& pair : positives) positive_weight += copies[pair.a] * copies[pair.b];
    return weighted_average_precision(ranking, copies, positive_weight, pairs) -
           (baseline.empty() ? 0 : weighted_average_precision(baseline, copies, positive_weight, pairs));
  });
  std::erase_if(values, [](double value) { return std::isnan(value); });
  return {quantile(values, 0.025), quantile(values, 0.975)};
}

std::vector<CurvePoint> precision_recall_curve(std::span<const LabelledLink> ranking,
                                               const Reference& standard, size_t step) {
  std::vector<CurvePoint> curve;
  std::vector<bool> covered(standard.gene_count());
  double genes = 0;
  double hits = 0;
  for (size_t i = 0; i < ranking.size(); ++i) {
    const auto& [pair, positive] = ranking[i];
    hits += positive ? 1 : 0;
    for (const GeneId gene : {pair.a, pair.b}) {
      genes += covered[gene] ? 0 : 1;
      covered[gene] = true;
    }
    const size_t links = i + 1;
    const bool is_due = links == ranking.size() || links >= (curve.empty() ? 0 : curve.back().links) + step;
    if (is_due && ends_tie(ranking, i)) {
      curve.push_back({links, pair.score, hits / links, hits / standard.positives(),
                       genes / standard.annotated_genes().size()});
    }
  }
  return curve;
}

std::vector<double> centralities(std::span<const ScoredPair> links, size_t gene_count) {
  if (std::ranges::any_of(links, [](const ScoredPair& link) { return link.score > 0; })) {
    return weighted_degrees(links, gene_count);
  }
  ScoredPairs plain(links.begin(), links.end());
  for (ScoredPair& link : plain) link.score = 1;
  return weighted_degrees(plain, gene_count);
}

}  // namespace genelace
