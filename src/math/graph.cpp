#include "math/graph.h"

#include <cmath>
#include <numeric>

#include "core/parallel.h"

namespace genelace {

float keep_heaviest(std::vector<Neighbour>& neighbours, size_t count) {
  if (neighbours.size() <= count) return 0;
  std::ranges::nth_element(neighbours, neighbours.begin() + static_cast<ptrdiff_t>(count), std::greater(),
                           &Neighbour::weight);
  const float floor = neighbours[count].weight;
  neighbours.resize(count);
  return floor;
}

Graph::Graph(std::span<const ScoredPair> links, size_t gene_count)
    : starts_(gene_count + 1), neighbours_(2 * links.size()) {
  for (const ScoredPair& link : links) {
    ++starts_[link.a + 1];
    ++starts_[link.b + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<size_t> next = starts_;
  for (const auto& [a, b, weight] : links) {
    neighbours_[next[a]++] = {b, weight};
    neighbours_[next[b]++] = {a, weight};
  }
}

std::vector<float> row_cosines(const Graph& graph, std::span<const ScoredPair> wanted) {
  constexpr size_t kGenesInTask = 64;
  std::vector<float> inverse_lengths(graph.size());
  for (size_t gene = 0; gene < graph.size(); ++gene) {
    double squares = 0;
    for (const Neighbour& neighbour : graph[gene]) squares += neighbour.weight * neighbour.weight;
    inverse_lengths[gene] = squares > 0 ? 1 / std::sqrt(squares) : 0;
  }
  std::vector<float> cosines(wanted.size());
  parallel_ranges(graph.size(), kGenesInTask, [&](size_t begin, size_t end) {
    std::vector<float> products(graph.size());
    for (size_t gene = begin; gene < end; ++gene) {
      if (graph[gene].empty()) continue;
      std::fill(products.begin() + static_cast<ptrdiff_t>(gene), products.end(), 0);
      for (const auto& [middle, first] : graph[gene]) {
        const auto row = graph[middle];
        for (auto far = row.rbegin(); far->gene > gene; ++far) products[far->gene] += first * far->weight;
      }
      for (const ScoredPair& pair : pairs_starting_in(wanted, gene, gene + 1)) {
        cosines[&pair - wanted.data()] = products[pair.b] * inverse_lengths[gene] * inverse_lengths[pair.b];
      }
    }
  });
  return cosines;
}

}  // namespace genelace
