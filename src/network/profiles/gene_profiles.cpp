#include "network/profiles/gene_profiles.h"

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/gene_sets.h"
#include "math/decompositions.h"
#include "network/association/links.h"

namespace genelace {

GeneProfiles dense_profiles(std::string channel, Dense rows, size_t axes) {
  centre_columns(rows);
  auto [components, squares] = principal_components(rows, axes);
  return {.channel = std::move(channel),
          .kind = GeneProfiles::Kind::kMeasurements,
          .width = components.width,
          .dense = SharedArray(std::move(components.values)),
          .axis_squares = SharedArray(std::move(squares))};
}

GeneProfiles group_profiles(std::string channel, std::span<const GeneList> groups, bool are_papers,
                            size_t gene_count) {
  constexpr size_t kLargestPaper = 500;
  const size_t largest = are_papers ? kLargestPaper : gene_count / 2;
  std::vector<double> squares(gene_count);
  std::vector<GeneList> shared;
  std::vector<float> weights;
  for (const GeneList& genes : groups) {
    if (genes.empty() || genes.size() > largest) continue;
    const double weight =
        are_papers ? 1 / std::sqrt(genes.size()) : std::log(1.0 * gene_count / genes.size());
    for (const GeneId gene : genes) squares[gene] += weight * weight;
    if (genes.size() == 1) continue;  // It makes no two genes alike, and counts only in the length.
    shared.push_back(genes);
    weights.push_back(weight);
  }
  std::vector<size_t> starts{0};
  std::vector<Neighbour> cells;
  for (const std::vector<uint32_t>& of_gene : groups_of_genes(shared, gene_count)) {
    const auto length = static_cast<float>(std::sqrt(squares[starts.size() - 1]));
    for (const uint32_t group : of_gene) cells.push_back({group, weights[group] / length});
    starts.push_back(cells.size());
  }
  return {std::move(channel),
          are_papers ? GeneProfiles::Kind::kPapers : GeneProfiles::Kind::kSets,
          shared.size(),
          {SharedArray(std::move(starts)), SharedArray(std::move(cells))}};
}

GeneProfiles link_profiles(std::string channel, std::span<const ScoredPair> weights, size_t gene_count) {
  const Graph graph(weights, gene_count);
  double total = 0;
  for (const ScoredPair& link : weights) total += link.score;
  const double loop = total / weights.size();
  std::vector<double> scales = weighted_degrees(weights, gene_count);
  for (double& scale : scales) scale = 1 / std::sqrt(scale + loop);
  std::vector<size_t> starts{0};
  std::vector<Neighbour> cells;
  cells.reserve(2 * weights.size() + gene_count);
  for (GeneId gene = 0; gene < gene_count; ++gene) {
    if (total > 0 && !graph[gene].empty()) {
      cells.push_back({gene, static_cast<float>(loop * scales[gene] * scales[gene])});
      for (const auto& [other, weight] : graph[gene]) {
        cells.push_back({other, static_cast<float>(weight * scales[gene] * scales[other])});
      }
    }
    starts.push_back(cells.size());
  }
  return {std::move(channel),
          GeneProfiles::Kind::kLinks,
          gene_count,
          {SharedArray(std::move(starts)), SharedArray(std::move(cells))}};
}

GeneProfiles evidence_profiles(std::string channel, std::span<const ScoredPair> scores, size_t gene_count) {
  constexpr size_t kLinks = 40;
  return link_profiles(std::move(channel), powered(strongest_links(scores, gene_count, kLinks), 2),
                       gene_count);
}

}  // namespace genelace
