#include "math/leiden.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace genelace {
namespace {

using Labels = std::vector<uint32_t>;

/// Numbers the labels by first appearance, and returns how many there are.
size_t renumber(Labels& labels) {
  Labels numbers(labels.size(), UINT32_MAX);
  uint32_t count = 0;
  for (uint32_t& label : labels) {
    if (numbers[label] == UINT32_MAX) numbers[label] = count++;
    label = numbers[label];
  }
  return count;
}

/// A graph whose nodes stand for groups of genes.
struct Level {
  Graph graph;
  std::vector<double> strengths;  ///< With the links inside each node.
  double cost = 0;                ///< Of a unit of the product of two strengths.

  std::vector<double> totals(const Labels& labels) const {
    std::vector<double> sums(labels.size());
    for (size_t node = 0; node < labels.size(); ++node) sums[labels[node]] += strengths[node];
    return sums;
  }

  Level aggregated(const Labels& labels, size_t count) const;
};

/// A node's weight to each label of its neighbours.
class Ties {
 public:
  explicit Ties(size_t size) : weights_(size) {}

  template <typename Counts>
  const Labels& gather(std::span<const Neighbour> row, const Labels& labels, const Counts& counts) {
    for (const uint32_t label : met_) weights_[label] = 0;
    met_.clear();
    for (const auto& [other, weight] : row) {
      if (!counts(other)) continue;
      if (weights_[labels[other]] == 0) met_.push_back(labels[other]);
      weights_[labels[other]] += weight;
    }
    return met_;
  }

  double operator[](uint32_t label) const { return weights_[label]; }

 private:
  std::vector<double> weights_;
  Labels met_;
};

Level Level::aggregated(const Labels& labels, size_t count) const {
  std::vector<std::vector<Neighbour>> rows(count);
  for (uint32_t node = 0; node < labels.size(); ++node) {
    std::ranges::copy(graph[node], std::back_inserter(rows[labels[node]]));
  }
  ScoredPairs links;
  Ties ties(count);
  for (uint32_t label = 0; label < count; ++label) {
    for (const uint32_t other :
         ties.gather(rows[label], labels, [&](uint32_t node) { return labels[node] > label; })) {
      links.push_back({label, other, static_cast<float>(ties[other])});
    }
  }
  std::vector<double> sums = totals(labels);
  sums.resize(count);
  return {{links, count}, std::move(sums), cost};
}

/// Moves nodes to the communities where they gain most, until none can gain.
void move_nodes(const Level& level, Labels& labels, Random& random) {
  std::vector<double> totals = level.totals(labels);
  Labels unused = all_genes(labels.size());
  const std::vector<bool> is_used = membership(labels, labels.size());
  std::erase_if(unused, [&](uint32_t label) { return is_used[label]; });
  Labels queue = all_genes(labels.size());
  random.shuffle(queue);
  std::vector<bool> is_waiting(labels.size(), true);
  Ties ties(labels.size());
  for (size_t next = 0; next < queue.size(); ++next) {
    const uint32_t node = queue[next];
    const double strength = level.strengths[node];
    is_waiting[node] = false;
    totals[labels[node]] -= strength;
    const auto gain = [&](uint32_t label) { return ties[label] - level.cost * strength * totals[label]; };
    const double margin = 1e-9 * strength;  // Keeps rounding from moving a node to and fro.
    uint32_t best = labels[node];
    for (const uint32_t label : ties.gather(level.graph[node], labels, [](uint32_t) { return true; })) {
      if (gain(label) > gain(best) + margin) best = label;
    }
    if (gain(best) < -margin && !unused.empty()) {
      best = unused.back();
      unused.pop_back();
    }
    totals[best] += strength;
    if (std::exchange(labels[node], best) == best) continue;
    for (const auto& [other, weight] : level.graph[node]) {
      if (labels[other] == best || is_waiting[other]) continue;
      is_waiting[other] = true;
      queue.push_back(other);
    }
  }
}

/// Divides each community into well-connected parts, by merging lone nodes greedily.
Labels refined(const Level& level, const Labels& communities, Random& random) {
  const std::vector<double> whole = level.totals(communities);
  Labels parts = all_genes(communities.size());
  std::vector<double> totals = level.strengths;
  std::vector<double> outward(parts.size());  // From a part to the rest of its community.
  for (uint32_t node = 0; node < parts.size(); ++node) {
    for (const auto& [other, weight] : level.graph[node]) {
      outward[node] += communities[other] == communities[node] ? weight : 0;
    }
  }
  const auto is_well_connected = [&](uint32_t part) {
    return outward[part] >= level.cost * totals[part] * (whole[communities[part]] - totals[part]);
  };
  Labels order = parts;
  random.shuffle(order);
  Ties ties(parts.size());
  for (const uint32_t node : order) {
    if (totals[node] != level.strengths[node] || !is_well_connected(node)) continue;
    double most = 0;
    for (const uint32_t part : ties.gather(level.graph[node], parts, [&](uint32_t other) {
           return communities[other] == communities[node];
         })) {
      const double gain = ties[part] - level.cost * totals[node] * totals[part];
      if (gain <= most || !is_well_connected(part)) continue;
      most = gain;
      parts[node] = part;
    }
    if (parts[node] == node) continue;
    totals[parts[node]] += totals[node];
    outward[parts[node]] += outward[node] - 2 * ties[parts[node]];
  }
  return parts;
}

Labels improved(Level level, Labels communities, Random& random) {
  Labels node_of_gene = all_genes(communities.size());
  while (true) {
    move_nodes(level, communities, random);
    if (renumber(communities) == communities.size()) break;
    Labels parts = refined(level, communities, random);
    const size_t count = renumber(parts);
    if (count == parts.size()) break;
    Labels of_part(count);
    for (size_t node = 0; node < parts.size(); ++node) of_part[parts[node]] = communities[node];
    for (uint32_t& node : node_of_gene) node = parts[node];
    level = level.aggregated(parts, count);
    communities = std::move(of_part);
  }
  for (uint32_t& node : node_of_gene) node = communities[node];
  return node_of_gene;
}

}  // namespace

std::vector<uint32_t> leiden_communities(std::span<const ScoredPair> links, size_t gene_count,
                                         double resolution, Random random) {
  constexpr int kRounds = 3;
  Level genes{{links, gene_count}, weighted_degrees(links, gene_count)};
  genes.cost = resolution / std::accumulate(genes.strengths.begin(), genes.strengths.end(), 1e-30);
  Labels communities = all_genes(gene_count);
  for (int round = 0; round < kRounds; ++round) communities = improved(genes, std::move(communities), random);
  renumber(communities);
  return communities;
}

}  // namespace genelace
