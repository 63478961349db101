// What the learned model is trained to predict of a pair: three senses in which genes work together.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/pairs.h"
#include "math/neural_network.h"
#include "network/learned/constants.h"
#include "network/reference/reference.h"

namespace genelace {

/// 1. The genes share a directly annotated term. Where broad terms supply most pairs, one of m genes counts
///    min(1, 30 / m).
/// 2. They share a term of m genes once ancestors count: min(1, 10 / m), for m up to 200.
/// 3. They share a protein complex of m genes: min(1, 10 / m), for m up to 40. Unknown unless both are in
/// one. The last two are left out if they have no sets.
class PairTargets {
 public:
  PairTargets(const Reference& direct, GeneSets inherited, GeneSets complexes,
              const LearnedConstants& constants = {});

  /// Trains on the labelled pairs that have no hidden gene.
  NeuralNetwork train(const FeatureColumns& features, std::span<const ScoredPair> pairs,
                      const std::vector<bool>& hidden, uint64_t seed) const;

  /// A weighted mean of a model's probabilities: of all its targets, or of the first two.
  std::vector<float> relatedness(const Columns& log_odds, bool with_complexes) const;

 private:
  const Reference* direct_;
  LearnedConstants constants_;
  float tight_direct_ = std::numeric_limits<float>::infinity();
  Reference related_;
  Reference complexes_;
};

}  // namespace genelace
