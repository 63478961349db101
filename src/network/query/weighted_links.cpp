#include "network/query/weighted_links.h"

#include <string>
#include <vector>

#include "math/distributions.h"

namespace genelace {

ScoredPairs weighted_by_probability(Network network) {
  constexpr double kUsualLogOdds = -4.6;
  auto& [links, probabilities] = network;
  for (size_t i = 0; i < links.size(); ++i) {
    links[i].score = probabilities.empty() ? logistic(links[i].score + kUsualLogOdds) : probabilities[i];
  }
  return std::move(links);
}

std::vector<GeneProfiles> network_profiles(const WeightedLinks& links, size_t gene_count) {
  std::vector<GeneProfiles> profiles;
  if (!links.network.empty()) {
    profiles.push_back(link_profiles(std::string(kNetworkProfiles), links.network, gene_count));
  }
  if (!links.experiments.empty()) {
    profiles.push_back(link_profiles(std::string(kExperimentProfiles), links.experiments, gene_count));
  }
  return profiles;
}

}  // namespace genelace
