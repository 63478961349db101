// Everything that a build produces, ready to be written as a result folder.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/bayes_net.h"
#include "integrate/assessment.h"
#include "integrate/channels.h"
#include "integrate/learned.h"
#include "integrate/network.h"
#include "reference/terms.h"
#include "result/input_record.h"

namespace genelace {

/// The known biology that a build trains on, after any held-out genes are removed.
struct Annotations {
  TermOptions options;
  double mask_share = 0.1;
  TermSets terms;  ///< The direct ones are without those masked.
  GeneSets complexes;
  std::vector<MaskedTerm> masked;
  std::map<std::string, size_t> counts;

  /// Electronic annotations follow homology, so of each family all genes but one are left out of training.
  std::vector<bool> spare_paralogues;

  GeneSets for_training(GeneSets sets) const {
    return spare_paralogues.empty() ? sets : without_genes(std::move(sets), spare_paralogues);
  }
  GeneSets masked_sets() const {
    GeneSets sets;
    for (const MaskedTerm& term : masked) sets.push_back(term.set);
    return sets;
  }
  GeneSets all_direct() const {
    GeneSets sets = terms.direct;
    std::ranges::move(masked_sets(), std::back_inserter(sets));
    return sets;
  }
};

struct BuildSettings {
  std::string method;  ///< As asked for.
  std::string model;   ///< As used, which is simpler if the reference is small or absent.
  std::vector<std::string> without;
  uint64_t seed = 1;
  NetworkLimits limits;
  size_t held_out_genes = 0;
};

struct Build {
  BuildSettings settings;
  GeneIndex genes;
  std::vector<InputRecord> inputs;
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
  ScoredPairs experiment_links;  ///< Each gene's best links by evidence alone, weighted for diffusion.
};

}  // namespace genelace
