#include "simulate/regulation.h"

#include <map>
#include <set>

namespace genelace {
namespace {

/// The first change to reach each gene within three steps, if it arrives through binding.
std::map<GeneId, int> true_changes(GeneId deleted, std::span<const PhysicalEdge> edges) {
  std::map<GeneId, int> activity{{deleted, -1}};
  std::map<GeneId, int> changes = activity;
  for (size_t step = 0; step < 3; ++step) {
    const std::map<GeneId, int> before = activity;
    for (const PhysicalEdge& edge : edges) {
      const auto source = before.find(edge.source);
      if (source == before.end() || edge.known_sign == 0) continue;
      const int change = source->second * edge.known_sign;
      if (activity.emplace(edge.target, change).second && edge.type == EdgeType::kBinding) {
        changes[edge.target] = change;
      }
    }
  }
  return changes;
}

DeletionProfile measure(GeneId deleted, std::span<const PhysicalEdge> edges, const GeneList& measured,
                        Random& random) {
  constexpr double kError = 0.15;
  const std::map<GeneId, int> changes = true_changes(deleted, edges);
  DeletionProfile profile{.deleted = deleted};
  for (const GeneId gene : measured) {
    const double truth = changes.contains(gene) ? changes.at(gene) * (0.6 + random.uniform()) : 0;
    const double ratio = truth + kError * random.normal();
    profile.measurements.push_back(
        {gene, static_cast<float>(ratio),
         static_cast<float>(std::erfc(std::abs(ratio) / kError / std::numbers::sqrt2))});
  }
  return profile;
}

}  // namespace

Regulation simulate_regulation(size_t gene_count, Random random) {
  GeneList genes = all_genes(gene_count);
  random.shuffle(genes);
  genes.resize(std::min<size_t>(gene_count, 1000));
  const size_t layer = std::max<size_t>(3, genes.size() / 50);

  Regulation regulation;
  std::set<std::pair<GeneId, GeneId>> linked;
  const auto connect = [&](size_t source, size_t first, size_t end, size_t count, EdgeType type,
                           int usual_sign) {
    for (size_t i = 0; i < count; ++i) {
      const GeneId target = genes[first + random.below(end - first)];
      const int sign = random.chance(0.9) ? usual_sign : -usual_sign;
      const bool is_false = random.chance(0.1);
      if (linked.emplace(genes[source], target).second) {
        regulation.edges.push_back({genes[source], target, type, 0, true, is_false ? 0 : sign});
      }
    }
  };
  for (size_t i = 0; i < 3 * layer; ++i) {
    const int usual_sign = random.chance(0.7) ? 1 : -1;
    if (i < layer) connect(i, layer, 2 * layer, 2, EdgeType::kProtein, usual_sign);
    if (i >= layer && i < 2 * layer) connect(i, 2 * layer, 3 * layer, 2, EdgeType::kBinding, usual_sign);
    if (i >= layer) connect(i, 3 * layer, genes.size(), 4 + random.below(12), EdgeType::kBinding, usual_sign);
  }
  GeneList measured = genes;
  std::ranges::sort(measured);
  for (size_t i = 0; i < 3 * layer; i += 3) {
    regulation.profiles.push_back(measure(genes[i], regulation.edges, measured, random));
  }
  return regulation;
}

}  // namespace genelace
