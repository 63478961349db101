// What one channel says of each gene, kept whole. A network keeps only the best pairs, but faint similarities
// to many genes add up.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/shared_array.h"
#include "math/dense.h"
#include "math/graph.h"

namespace genelace {

/// Two genes are as similar as the dot product of their rows.
struct GeneProfiles {
  enum class Kind : uint8_t {
    kMeasurements,  ///< Dense, along principal axes.
    kSets,          ///< Sparse, with a column for each set.
    kPapers,        ///< The same.
    kLinks,         ///< Sparse, with a column for each gene.
  };

  std::string channel;
  Kind kind = Kind::kLinks;
  size_t width = 0;
  Graph sparse;
  SharedArray<float> dense;
  SharedArray<float> axis_squares;  ///< Of the dense rows.

  bool is_dense() const { return kind == Kind::kMeasurements; }
  size_t gene_count() const { return is_dense() ? dense.size() / width : sparse.size(); }
  std::span<const float> row(GeneId gene) const { return dense.subspan(gene * width, width); }
};

/// Only the strongest channels have profiles, so that their size is bounded.
inline constexpr size_t kProfiledChannels = 20;

/// The channels of the profiles that draw on all the evidence.
inline constexpr std::string_view kNetworkProfiles = "(network)";
inline constexpr std::string_view kExperimentProfiles = "(experiments)";
inline constexpr std::string_view kJointProfiles = "(all channels)";

inline bool is_of_one_channel(const GeneProfiles& profiles) {
  return profiles.channel != kNetworkProfiles && profiles.channel != kExperimentProfiles &&
         profiles.channel != kJointProfiles;
}

/// The rows, centred and cut to so many axes.
GeneProfiles dense_profiles(std::string channel, Dense rows, size_t axes);

/// Rows of length 1, in which a small paper or a rare set counts more.
GeneProfiles group_profiles(std::string channel, std::span<const GeneList> groups, bool are_papers,
                            size_t gene_count);

/// Rows of the symmetrically normalised adjacency matrix, each of which starts with the gene itself.
GeneProfiles link_profiles(std::string channel, std::span<const ScoredPair> weights, size_t gene_count);

/// The same, from the best of a channel's log-likelihood scores.
GeneProfiles evidence_profiles(std::string channel, std::span<const ScoredPair> scores, size_t gene_count);

}  // namespace genelace
