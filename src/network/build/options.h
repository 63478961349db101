// How a network is to be built.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/bayes_net.h"
#include "network/learned/constants.h"
#include "network/weighted_sum/network.h"

namespace genelace {

enum class Method : uint8_t {
  kLearned,
  kWeightedSum,
  kNaiveBayes,
  kMagic,
  kDiffusion,  ///< What kLearned gives way to without a usable reference.
};
inline constexpr std::array<std::string_view, 5> kMethodNames{"learned", "weighted-sum", "naive-bayes",
                                                              "magic", "diffusion"};
inline std::string_view name_of(Method method) { return kMethodNames[static_cast<size_t>(method)]; }

/// The papers' methods keep to Pearson's correlation, and to each data set's best pairs.
inline bool follows_a_paper(Method method) {
  return method != Method::kLearned && method != Method::kDiffusion;
}

enum class LearnedPart : uint8_t { kAnnotations, kNeighbourhood, kRelatedTerms, kComplexes };
inline constexpr std::array<std::string_view, 4> kLearnedPartNames{"annotations", "neighbourhood",
                                                                   "related-terms", "complexes"};
inline std::string_view name_of(LearnedPart part) { return kLearnedPartNames[static_cast<size_t>(part)]; }

enum class Clustering : uint8_t { kHierarchical, kKMeans, kSelfOrganisingMap };
inline constexpr std::array<std::string_view, 3> kClusteringNames{"hierarchical", "k-means", "som"};
inline std::string_view name_of(Clustering way) { return kClusteringNames[static_cast<size_t>(way)]; }

struct MagicOptions {
  BayesNet model;             ///< If empty, one is laid out for the data sets.
  std::optional<bool> learn;  ///< By default, if the reference is large enough.
  std::vector<Clustering> clusterings{Clustering::kHierarchical, Clustering::kKMeans,
                                      Clustering::kSelfOrganisingMap};
  size_t clusters = 0;  ///< 0 gives one for every 30 genes.
};

struct BuildOptions {
  Method method = Method::kLearned;
  std::vector<LearnedPart> without;
  uint64_t seed = 1;
  NetworkLimits limits;
  MagicOptions magic;
  LearnedConstants constants;
};

}  // namespace genelace
