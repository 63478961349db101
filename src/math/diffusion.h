// Diffusion over a sparse graph: the sum of (aP)^k for k up to a few steps, P being the symmetrically
// normalised adjacency matrix. It is never stored whole.
#pragma once

#include <span>
#include <vector>

#include "math/wide.h"

namespace genelace {

struct DiffusionOptions {
  float persistence = 0.9F;  ///< a
  size_t steps = 6;
  float added_degree =
      0.05F;  ///< Times the mean degree. It keeps a lone weak link from counting as a strong one.
  /// From a single gene, each step goes on from only so many genes, those that received most. The cost of a
  /// gene then does not grow with the genome.
  size_t frontier = 64;
};

/// Kept from one round to the next, since fresh memory costs as much as a step of diffusion.
struct DiffusionBuffers {
  std::vector<WideRow> reached;
  std::vector<WideRow> spare;
};

class Diffusion {
 public:
  /// The links are sorted by genes and have positive weights.
  Diffusion(ScoredPairs links, size_t gene_count, const DiffusionOptions& options = {});

  /// What reaches each gene from each of 64 lists of sources, leaving out the step of length 0.
  /// The answer is `buffers.reached`.
  std::span<WideRow> spread(std::span<const GeneList> sources, DiffusionBuffers& buffers) const;

  /// The value of each wanted pair, which are sorted by genes.
  std::vector<float> between(std::span<const ScoredPair> wanted) const;
  /// Each gene's `count` nearest genes among those that are `eligible`, as pairs.
  ScoredPairs nearest(size_t count, const std::vector<bool>& eligible) const;

 private:
  class Walker;

  Graph steps_;  ///< aP
  DiffusionOptions options_;
};

}  // namespace genelace
