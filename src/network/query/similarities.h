// How alike each gene and a list of genes are, by one channel's profiles.
#pragma once

#include <vector>

#include "network/profiles/gene_profiles.h"

namespace genelace {

/// An entry for each gene. A listed gene's leaves that gene itself out.
struct Similarities {
  std::vector<float>
      of_profiles;  ///< What it shares with them; for dense profiles, the prediction of a ridge regression.
  std::vector<float> direct;  ///< Of profiles that are links: the links themselves.
};

Similarities similarities_to(const GeneList& genes, const GeneProfiles& profiles);

/// The sum of the dot products among the genes themselves, at a cost that does not grow with the genome.
class Cohesion {
 public:
  explicit Cohesion(const GeneProfiles& profiles);

  double of(const GeneList& genes);

 private:
  const GeneProfiles* profiles_;
  std::vector<float> axis_weights_;
  std::vector<float> sums_;
};

}  // namespace genelace
