#include "network/learned/physical_modules.h"

#include <algorithm>
#include <cmath>

#include "math/graph.h"
#include "network/association/links.h"

namespace genelace {

std::vector<float> module_cohesion(std::span<const Channel> channels, std::span<const ScoredPair> wanted,
                                   size_t gene_count, const LearnedConstants& constants) {
  constexpr float kSurest = 6;

  ScoreStacks stacks(gene_count);
  for (const Channel& channel : channels) {
    if (channel.physical) stacks.add(channel.links);
  }
  if (std::ranges::none_of(channels, &Channel::physical)) return {};

  ScoredPairs links = strongest_links(stacks.merge({.decay = 1}), gene_count, constants.module_partners);
  std::vector<double> squares(gene_count);
  std::vector<double> best(gene_count);
  for (auto& [a, b, weight] : links) {
    weight = std::expm1(std::min(weight, kSurest));
    for (const GeneId gene : {a, b}) {
      squares[gene] += weight * weight;
      best[gene] = std::max<double>(best[gene], weight);
    }
  }
  const auto length = [&](GeneId gene) {
    return std::sqrt(squares[gene] + best[gene] * best[gene] + constants.module_shrinkage);
  };
  const std::vector<float> direct = scores_at(links, wanted, 0);
  std::vector<float> cohesion = row_cosines(Graph(links, gene_count), wanted);
  for (size_t i = 0; i < wanted.size(); ++i) {
    const auto& [a, b, score] = wanted[i];
    cohesion[i] = (cohesion[i] * std::sqrt(squares[a] * squares[b]) + direct[i] * (best[a] + best[b])) /
                  (length(a) * length(b));
  }
  return cohesion;
}

}  // namespace genelace
