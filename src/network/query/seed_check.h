// Whether the seeds of a ranking find each other, which says whether the ranking can be trusted.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "network/profiles/gene_profiles.h"
#include "network/query/gene_peers.h"

namespace genelace {

struct ChannelCheck {
  std::string channel;
  double auc = 0;
  double p_value = 1;  ///< For the best of so many channels.
};

struct SeedCheck {
  /// The chance that a hidden seed outscores a gene that is as connected and as studied: 0.5 is no better
  /// than guessing.
  double auc = 0;
  double p_value = 1;                  ///< The share of random lists of such genes that are as much alike.
  std::vector<ChannelCheck> channels;  ///< Best first. Only the learned ranking has them.

  bool is_clear() const { return auc >= 0.7 && p_value <= 0.05; }
};

/// What the check means for a ranking, in words.
std::string describe_check(const std::optional<SeedCheck>& check);

/// The logarithms of how many links, strong links and papers each gene has, and of its links' weight.
std::vector<std::vector<double>> prominence_of_genes(std::span<const GeneProfiles> profiles);

}  // namespace genelace
