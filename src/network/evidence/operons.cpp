#include "network/evidence/operons.h"

#include "math/distributions.h"

namespace genelace {
namespace {

double chance_of_working_together(const PlacedGene& gene, const PlacedGene& next) {
  constexpr double kEvenGap = 100;  // Bases.
  constexpr double kSoftness = 50;
  constexpr double kTouching = 0.95;
  constexpr double kDistant = 0.2;
  constexpr double kDivergent = 0.15;  // A regulator often shares its promoter region with its targets.
  constexpr double kConvergent = 0.03;
  if (gene.contig != next.contig) return 0;
  if (gene.is_reversed != next.is_reversed) return gene.is_reversed ? kDivergent : kConvergent;
  return std::lerp(kDistant, kTouching, logistic((kEvenGap - (next.start - gene.end)) / kSoftness));
}

}  // namespace

ScoredPairs score_operons(std::span<const PlacedGene> genes) {
  constexpr double kLeastChance = 0.01;
  ScoredPairs pairs;
  for (size_t first = 0; first < genes.size(); ++first) {
    double chance = 1;
    for (size_t last = first + 1; last < genes.size(); ++last) {
      chance *= chance_of_working_together(genes[last - 1], genes[last]);
      if (chance < kLeastChance) break;
      const auto a = genes[first].gene;
      const auto b = genes[last].gene;
      if (a && b && a != b) pairs.push_back(scored_pair(*a, *b, chance));
    }
  }
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
