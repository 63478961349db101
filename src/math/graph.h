// A sparse weighted graph over genes, stored row by row.
#pragma once

#include <span>
#include <vector>

#include "core/pairs.h"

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

  size_t size() const { return starts_.size() - 1; }
  std::span<const Neighbour> operator[](size_t gene) const {
    return {neighbours_.data() + starts_[gene], starts_[gene + 1] - starts_[gene]};
  }

 private:
  std::vector<size_t> starts_{0};
  std::vector<Neighbour> neighbours_;
};

/// For each wanted pair (sorted by genes), the cosine between the two genes' rows.
std::vector<float> row_cosines(const Graph& graph, std::span<const ScoredPair> wanted);

}  // namespace genelace
