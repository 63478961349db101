// The learned model: two stages of small neural models over candidate pairs. The first sees the evidence and
// its neighbourhood. The second also sees diffusion over the first one's links, and the terms that further
// models predict for each gene from its neighbours.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/progress.h"
#include "math/neural_network.h"
#include "network/association/functions.h"
#include "network/learned/constants.h"
#include "network/learned/link_probability.h"
#include "network/reference/folds.h"
#include "network/weighted_sum/channels.h"

namespace genelace {

struct LearnedOptions {
  bool neighbourhood = true;  ///< Whether diffusion and shared neighbours are features.
  bool annotations = true;    ///< Whether the neighbours' annotations are.
  bool related_terms = true;  ///< Whether sharing a small ancestor term counts toward a link.
  bool complexes = true;      ///< Whether sharing a protein complex or a tight physical module does.
  uint64_t seed = 1;
  LearnedConstants constants;
};

struct LearningData {
  std::span<const Channel> channels;
  const ScoredPairs* sums;  ///< The channels' weighted sum.
  const ReferenceSplit* reference;
  GeneSets masked_terms;  ///< They label no pairs, but still say what a neighbour does.
  GeneSets inherited_terms;
  GeneSets complexes;
  std::span<const uint32_t> first_annotated;
};

struct FittedStage {
  std::vector<std::string> features;
  std::vector<NeuralNetwork> models;
};

struct LearnedNetwork {
  ScoredPairs scores;            ///< Every candidate's log-likelihood ratio.
  ScoredPairs checking_scores;   ///< The same, but the checking genes' pairs by the model without them.
  ScoredPairs experiment_links;  ///< The first model's best, weighted for diffusion.
  Polyline calibration;          ///< From the log-odds of the models' mean output to those of a shared term.
  LinkProbability probability;
  std::vector<FittedStage> stages;
  std::vector<FittedStage> term_models;  ///< Of direct terms, and of ancestors.
  /// Their terms are numbered through the reference's sets, and then the masked ones.
  std::optional<FunctionPredictions> functions;
};

LearnedNetwork learn_network(const LearningData& data, const LearnedOptions& options, Progress& progress);

}  // namespace genelace
