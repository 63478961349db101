// A ranking that learns from its question: a logistic regression of the seeds against the other genes, on
// their similarity to the seeds in each channel. Weights for each query are GeneMANIA's idea (Mostafavi et
// al. 2008).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "math/logistic_fit.h"
#include "math/neural_network.h"
#include "network/query/seed_check.h"

namespace genelace {

struct SeedFit {
  Columns features;             ///< By gene. A seed's leave that seed out.
  std::vector<double> weights;  ///< For each feature, and then the intercept.
  std::vector<double> scores;   ///< The log-likelihood ratio of being a seed.
  /// What turns a score into log-odds; none if the seeds are too few to learn from.
  std::optional<double> prior_log_odds;
};

class LearnedRanking {
 public:
  LearnedRanking(std::vector<GeneProfiles> profiles, std::span<const std::vector<double>> prominence);

  SeedFit fit(const GeneList& seeds) const;

  /// The few channels in which the gene is most like the seeds, best first.
  std::vector<std::string> reasons(const SeedFit& fit, GeneId gene) const;

  SeedCheck check(const GeneList& seeds, const SeedFit& fit, const GenePeers& peers, uint64_t seed) const;

 private:
  std::vector<double> learn(const Columns& features, const GeneList& taught, const GeneList& seeds) const;
  double hidden_auc(const GeneList& seeds, const SeedFit& fit, const GenePeers& peers) const;

  std::vector<GeneProfiles> profiles_;
  std::vector<size_t> first_feature_;  ///< Of each of the profiles.
  Columns prominence_;                 ///< The last features.
  std::vector<double> usual_weights_;
  std::vector<double> spreads_;
};

}  // namespace genelace
