#include "network/association/links.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"

namespace genelace {

ScoredPairs strongest_links(std::span<const ScoredPair> scores, size_t gene_count, size_t count) {
  ScoredPairs links(scores.begin(), scores.end());
  for (ScoredPair& link : links) {
    link.score *= 1 + 0x1p-13F / 1024 * static_cast<float>(Random::mix(link.key()) % 1024);
  }
  links = best_of_each_gene(links, gene_count, count);
  const std::vector<float> exact = scores_at(scores, links, 0);
  for (size_t i = 0; i < links.size(); ++i) links[i].score = exact[i];
  return links;
}

ScoredPairs powered(ScoredPairs links, float exponent) {
  for (ScoredPair& link : links) link.score = std::pow(link.score, exponent);
  return links;
}

ScoredPairs sharpened_links(std::span<const ScoredPair> scores, size_t gene_count) {
  constexpr size_t kLinks = 15;
  constexpr float kSurest = 9;
  constexpr float kTemperature = 1.5F;
  ScoredPairs links = strongest_links(scores, gene_count, kLinks);
  std::erase_if(links, [](const ScoredPair& link) { return link.score <= 0; });
  for (ScoredPair& link : links) link.score = std::expm1(std::min(link.score, kSurest) / kTemperature);
  return links;
}

}  // namespace genelace
