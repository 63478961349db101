// A build: a function from a study to a network, which needs no file.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "network/build/options.h"
#include "network/build/stage_store.h"
#include "network/learned/learned.h"
#include "network/profiles/gene_profiles.h"
#include "network/profiles/sample_values.h"
#include "network/weighted_sum/assessment.h"
#include "network/weighted_sum/channels.h"
#include "network/weighted_sum/network.h"

namespace genelace {

struct Build {
  BuildOptions options;
  Method model =
      Method::kLearned;  ///< As used, which is simpler than asked for if the reference is small or absent.
  GeneIndex genes;
  Annotations annotations;
  double prior = 0;  ///< The share of labelled pairs that are positive.
  std::vector<DataSet> sets;
  std::vector<Channel> channels;
  SumRule rule;             ///< Across channels.
  Polyline log_odds_curve;  ///< From the weighted sum, or from the learned models' output.
  std::vector<Polyline>
      probability_curves;  ///< The learned model's, for well and for poorly connected genes.
  std::vector<FittedStage> stages;
  std::vector<FittedStage> term_models;
  /// From the first of those. Their terms are numbered through `annotations.all_direct()`.
  std::optional<FunctionPredictions> functions;
  BayesNet bayes_net;  ///< MAGIC's.
  std::optional<Accuracy> accuracy;
  Network network;
  ScoredPairs experiment_links;        ///< Each gene's best links by evidence alone, weighted for diffusion.
  std::vector<GeneProfiles> profiles;  ///< None by the methods of the papers.
  std::vector<SampleValues> samples;
};

Build build_network(Study study, const BuildOptions& options, StageStore& store, Progress& progress);

/// Runs only the stage of one source, for a store that keeps it.
void prepare_source(const Study& study, size_t source, const BuildOptions& options, StageStore& store);

}  // namespace genelace
