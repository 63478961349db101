// Scoring genes by their nearness to a set of seeds, and testing whether the seeds find each other.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/diffusion.h"
#include "network/query/seed_check.h"
#include "network/query/weighted_links.h"

namespace genelace {

/// Weighs direct links beside diffusion as did best in cross-validation.
WeightedLinks balanced_for_ranking(WeightedLinks links);

/// A gene's score is the sum of its direct links to the seeds, plus what diffuses to it from them.
class DiffusionRanking {
 public:
  /// Either list of links may be empty.
  DiffusionRanking(const ScoredPairs& direct, const ScoredPairs& diffusing, size_t gene_count);

  std::vector<double> scores(const GeneList& seeds) const;
  /// Hides the seeds a few at a time.
  SeedCheck check(const GeneList& seeds, const GenePeers& peers, uint64_t seed) const;

 private:
  std::span<const WideRow> score_lists(std::span<const GeneList> lists, DiffusionBuffers& buffers) const;

  std::vector<double> hidden_seed_aucs(std::span<const GeneList> seed_sets, const GenePeers& peers,
                                       DiffusionBuffers& buffers) const;

  Graph direct_;
  Diffusion diffusion_;
};

}  // namespace genelace
