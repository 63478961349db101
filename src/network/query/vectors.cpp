#include "network/query/vectors.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "network/profiles/joint_profiles.h"
#include "network/query/evidence_sums.h"

namespace genelace {

GeneProfiles joint_profiles_of(const Result& result, std::span<const std::string> without) {
  const std::vector<GeneProfiles> profiles = profiles_without(result, without);
  return profiles.back().channel == kJointProfiles ? profiles.back() : joint_profiles(profiles);
}

Dense gene_vectors(const Result& result, size_t dimensions) {
  const GeneProfiles joint = joint_profiles_of(result);
  Dense vectors{joint.gene_count(), std::min(dimensions, joint.width)};
  const auto squares = joint.axis_squares.first(vectors.width);
  const float scale = std::sqrt(vectors.height / std::accumulate(squares.begin(), squares.end(), 1e-9F));
  for (GeneId gene = 0; gene < vectors.height; ++gene) {
    std::ranges::transform(joint.row(gene).first(vectors.width), vectors.row(gene).begin(),
                           [&](float value) { return scale * value; });
  }
  return vectors;
}

}  // namespace genelace
