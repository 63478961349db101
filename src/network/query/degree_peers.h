// Genes of like degree, from which fair random lists are drawn.
#pragma once

#include <span>
#include <vector>
#include "core/genes.h"
#include "core/random.h"

namespace genelace {

class DegreePeers {
 public:
  /// Only the `eligible` genes are peers, or have any.
  DegreePeers(std::span<const double> degrees, GeneList eligible, size_t count);

  /// The genes nearest in degree, itself among them.
  std::span<const GeneId> of(GeneId gene) const;
  /// A different peer for each gene, ascending.
  GeneList list_like(const GeneList& genes, Random& random) const;

 private:
  GeneList by_degree_;
  std::vector<size_t> rank_;
  size_t count_;
};

}  // namespace genelace
