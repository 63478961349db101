// A sparse weighted graph over genes, stored row by row.
#pragma once

#include <span>
#include <vector>

#include "core/pairs.h"
#include "core/shared_array.h"

namespace genelace {

struct Neighbour {
  GeneId gene;
  float weight;
};

/// Keeps `count` of them, in no order. Returns the weight of the heaviest one dropped, or 0.
float keep_heaviest(std::vector<Neighbour>& neighbours, size_t count);

class Graph {
 public:
  Graph() = default;
  /// Each link appears in both its genes' rows, which ascend if the links are sorted by genes.
  Graph(std::span<const ScoredPair> links, size_t gene_count);

  /// Any sparse rows, whose columns need not be genes. `starts` ends with the number of cells.
  Graph(SharedArray<size_t> starts, SharedArray<Neighbour> cells)
      : starts_(std::move(starts)), neighbours_(std::move(cells)) {}

  const SharedArray<size_t>& starts() const { return starts_; }
  const SharedArray<Neighbour>& cells() const { return neighbours_; }
  size_t size() const { return starts_.size() - 1; }
  std::span<const Neighbour> operator[](size_t gene) const {
    return {neighbours_.data() + starts_[gene], starts_[gene + 1] - starts_[gene]};
  }

 private:
  SharedArray<size_t> starts_{std::vector<size_t>(1)};
  SharedArray<Neighbour> neighbours_;
};

float dot_product(std::span<const Neighbour> sparse, std::span<const float> dense);

/// For each wanted pair (sorted by genes), the cosine between the two genes' rows.
std::vector<float> row_cosines(const Graph& graph, std::span<const ScoredPair> wanted);

}  // namespace genelace
