// Scoring genes by their nearness to a set of seeds, and testing whether the seeds find each other.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "math/diffusion.h"
#include "network/query/degree_peers.h"
#include "network/query/weighted_links.h"

namespace genelace {

struct SeedCheck {
  /// The chance that a hidden seed outscores a gene of like degree: 0.5 is no better than guessing.
  double auc = 0;
  double p_value = 1;  ///< The share of random seed sets of like degrees that do as well.

  bool is_clear() const { return auc >= 0.7 && p_value <= 0.05; }
};

/// What the check means for a ranking, in words.
std::string describe_check(const std::optional<SeedCheck>& check);

/// Weighs direct links beside diffusion as did best in cross-validation.
WeightedLinks balanced_for_ranking(WeightedLinks links);

/// A gene's score is the sum of its direct links to the seeds, plus what diffuses to it from them.
class SeedRanking {
 public:
  /// Either list of links may be empty.
  SeedRanking(const ScoredPairs& direct, const ScoredPairs& diffusing, size_t gene_count);

  std::vector<double> scores(const GeneList& seeds) const;
  /// Hides the seeds a few at a time. Nothing can be said of fewer than three that have links.
  std::optional<SeedCheck> check(const GeneList& seeds, uint64_t seed) const;

 private:
  std::span<const WideRow> score_lists(std::span<const GeneList> lists, DiffusionBuffers& buffers) const;

  std::vector<double> hidden_seed_aucs(std::span<const GeneList> seed_sets, DiffusionBuffers& buffers) const;

  Graph direct_;
  Diffusion diffusion_;
  std::vector<double> degrees_;
  DegreePeers peers_;
};

}  // namespace genelace
