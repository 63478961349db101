#include "math/graph.h"

#include <cmath>
#include <numeric>

#include "core/parallel.h"
#include "core/prefetch.h"
#include "core/selection.h"

namespace genelace {

float keep_heaviest(std::vector<Neighbour>& neighbours, size_t count) {
  if (neighbours.size() <= count) return 0;
  keep_largest(std::span(neighbours), count, &Neighbour::weight);
  const float floor = std::ranges::max(std::span(neighbours).subspan(count), {}, &Neighbour::weight).weight;
  neighbours.resize(count);
  return floor;
}

Graph::Graph(std::span<const ScoredPair> links, size_t gene_count) {
  std::vector<size_t> starts(gene_count + 1);
  for (const ScoredPair& link : links) {
    ++starts[link.a + 1];
    ++starts[link.b + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<size_t> next = starts;
  std::vector<Neighbour> cells(2 * links.size());
  for (const auto& [a, b, weight] : links) {
    cells[next[a]++] = {b, weight};
    cells[next[b]++] = {a, weight};
  }
  starts_ = SharedArray(std::move(starts));
  neighbours_ = SharedArray(std::move(cells));
}

float dot_product(std::span<const Neighbour> sparse, std::span<const float> dense) {
  return std::transform_reduce(sparse.begin(), sparse.end(), 0.0F, std::plus(),
                               [&](const Neighbour& cell) { return cell.weight * dense[cell.gene]; });
}

std::vector<float> row_cosines(const Graph& graph, std::span<const ScoredPair> wanted) {
  std::vector<float> inverse_lengths(graph.size());
  for (size_t gene = 0; gene < graph.size(); ++gene) {
    double squares = 0;
    for (const Neighbour& neighbour : graph[gene]) squares += neighbour.weight * neighbour.weight;
    inverse_lengths[gene] = squares > 0 ? 1 / std::sqrt(squares) : 0;
  }
  std::vector<float> cosines(wanted.size());
  PerThread<std::vector<float>> scratch([&] { return std::vector<float>(graph.size()); });
  for_each_first_gene(wanted, [&](GeneId gene, std::span<const ScoredPair> pairs) {
    if (graph[gene].empty()) return;
    std::vector<float>& products = scratch.local();
    for (const ScoredPair& pair : pairs) products[pair.b] = 0;  // Only these are read.
    for (const Neighbour& middle : graph[gene]) prefetch(graph[middle.gene]);
    for (const auto& [middle, first] : graph[gene]) {
      const auto row = graph[middle];
      for (auto far = row.rbegin(); far->gene > gene; ++far) products[far->gene] += first * far->weight;
    }
    for (const ScoredPair& pair : pairs) {
      cosines[&pair - wanted.data()] = products[pair.b] * inverse_lengths[gene] * inverse_lengths[pair.b];
    }
  });
  return cosines;
}

}  // namespace genelace
