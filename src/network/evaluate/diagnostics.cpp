#include "network/evaluate/diagnostics.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "math/statistics.h"

namespace genelace {
namespace {

/// One set's running average precision, with tied links as one step.
struct SetRanking {
  double seen = 0;
  double hits = 0;
  double tied_hits = 0;
  double area = 0;
  float score = 0;

  void close_tie() {
    if (tied_hits > 0) area += tied_hits * hits / seen;
    tied_hits = 0;
  }

  void add(float link_score, bool hit) {
    if (link_score != score) close_tie();
    score = link_score;
    ++seen;
    hits += hit ? 1 : 0;
    tied_hits += hit ? 1 : 0;
  }
};

}  // namespace

std::vector<SetScore> score_sets(std::span<const LabelledLink> ranking, const Reference& standard) {
  std::vector<SetScore> scores(standard.sets().size());
  std::vector<SetRanking> rankings(scores.size());
  double true_positives = 0;
  for (size_t i = 0; i < ranking.size(); ++i) {
    const auto& [pair, positive] = ranking[i];
    const bool among_best = i < standard.positives();
    true_positives += positive && among_best ? 1 : 0;
    for (const uint32_t set : standard.sets_of(pair.a)) {
      const bool within = standard.holds(pair.b, set);
      if (within || !positive) rankings[set].add(pair.score, within);
      if (within && among_best) ++scores[set].true_positives;
    }
    if (positive) continue;
    for (const uint32_t set : standard.sets_of(pair.b)) rankings[set].add(pair.score, false);
  }
  for (size_t set = 0; set < scores.size(); ++set) {
    const GeneList& genes = standard.sets()[set].genes;
    const double positives = pair_count(genes.size());
    double pairs = positives;
    for (const GeneId gene : genes) {
      pairs += standard.annotated_genes().size() - 1 - standard.partner_count(gene);
    }
    rankings[set].close_tie();
    SetScore& score = scores[set];
    score.set = set;
    score.share = score.true_positives / std::max(1.0, true_positives);
    score.chance = positives / pairs;
    score.average_precision =
        (rankings[set].area + (positives - rankings[set].hits) * score.chance) / positives;
  }
  std::erase_if(scores, [&](const SetScore& score) { return standard.sets()[score.set].genes.size() < 2; });
  std::ranges::stable_sort(scores, std::greater(), &SetScore::true_positives);
  return scores;
}

std::vector<ProbabilityBand> probability_bands(std::span<const LabelledLink> ranking) {
  constexpr size_t kBands = 10;
  std::vector<ProbabilityBand> bands(kBands);
  for (const auto& [pair, positive] : ranking) {
    const auto index = static_cast<size_t>(std::clamp<double>(pair.score * kBands, 0, kBands - 1));
    ProbabilityBand& band = bands[index];
    band.low = 1.0 * index / kBands;
    ++band.links;
    band.stated += (pair.score - band.stated) / band.links;
    band.observed += ((positive ? 1 : 0) - band.observed) / band.links;
  }
  std::erase_if(bands, [](const ProbabilityBand& band) { return band.links == 0; });
  return bands;
}

double calibration_gap(std::span<const ProbabilityBand> bands) {
  constexpr size_t kLeastLinks = 200;
  double gap = std::numeric_limits<double>::quiet_NaN();
  for (const ProbabilityBand& band : bands) {
    if (band.links >= kLeastLinks) gap = std::fmax(gap, std::abs(band.stated - band.observed));
  }
  return gap;
}

double essentiality_correlation(std::span<const ScoredPair> links, const std::vector<bool>& essential) {
  constexpr size_t kBinGenes = 100;
  const std::vector<double> degrees = centralities(links, essential.size());
  GeneList order = all_genes(degrees.size());
  std::erase_if(order, [&](GeneId gene) { return degrees[gene] == 0; });
  std::ranges::stable_sort(order, std::greater(), [&](GeneId gene) { return degrees[gene]; });
  std::vector<double> centrality;
  std::vector<double> essentials;
  for (size_t begin = 0; begin + kBinGenes <= order.size(); begin += kBinGenes) {
    centrality.push_back(order.size() - begin);
    essentials.push_back(std::ranges::count_if(std::span(order).subspan(begin, kBinGenes),
                                               [&](GeneId gene) { return essential[gene]; }));
  }
  return spearman(centrality, essentials);
}

}  // namespace genelace
