#include "network/build/magic_build.h"

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"
#include "math/distributions.h"
#include "network/association/links.h"
#include "network/build/circularity.h"
#include "network/build/finish.h"
#include "network/magic/clustering.h"
#include "network/magic/magic.h"

namespace genelace {
namespace {

constexpr size_t kGenesInCluster = 30;  // On average, by default.

// Most branches of a tree are lone outliers, so it must be cut finer to part its large clusters.
constexpr size_t kTreeCutFactor = 4;

Clusters cluster(const Matrix& matrix, Clustering way, const BuildOptions& options) {
  const size_t wanted = options.magic.clusters > 0 ? options.magic.clusters
                                                   : std::max<size_t>(2, matrix.height() / kGenesInCluster);
  const size_t count = std::min(wanted, std::max<size_t>(1, matrix.height()));
  if (way == Clustering::kKMeans) return k_means(matrix, count, options.seed);
  if (way == Clustering::kSelfOrganisingMap) return self_organising_map(matrix, count, options.seed);
  return hierarchical_clusters(matrix, kTreeCutFactor * count);
}

std::vector<ObservedSet> observe_arrays(const ArrayGroup& group, const Study& study,
                                        const BuildOptions& options) {
  const Matrix& matrix = group.log_ratios;
  const std::vector<Clustering>& ways = options.magic.clusterings;
  return parallel_map(ways.size() + (group.own_clusters.empty() ? 0 : 1), [&](size_t i) {
    const bool is_own = i == ways.size();
    ScoredPairs pairs =
        centroid_scores(matrix, is_own ? group.own_clusters : cluster(matrix, ways[i], options));
    std::erase_if(
        pairs, [&](const ScoredPair& pair) { return find_pair(study.cross_hybridising, pair) != nullptr; });
    const std::string name = group.name + '/' + std::string(is_own ? "own" : name_of(ways[i]));
    return observe({.name = name, .channel = group.channel, .pairs = std::move(pairs), .kind = "expression"},
                   "Coexpression " + group.name, true, matrix.genes, study.genes.size());
  });
}

std::vector<ObservedSet> observe_evidence(Evidence evidence, const Study& study,
                                          const BuildOptions& options) {
  std::vector<ObservedSet> sets;
  for (RawSet& set : evidence.sets) {
    std::string parent;
    if (set.physical) parent = "PhysicalAssociation";
    if (set.yes_or_no && !set.physical) parent = "GeneticAssociation";
    const bool graded = !set.yes_or_no;
    sets.push_back(observe(std::move(set), std::move(parent), graded, {}, study.genes.size()));
  }
  for (const ArrayGroup& group : evidence.arrays) {
    std::ranges::move(observe_arrays(group, study, options), std::back_inserter(sets));
  }
  return sets;
}

/// A rejected set's node stays unobserved, unless the user's own model is to be applied as it is.
void test_set(ObservedSet& observed, const Reference& training, const CircularityTest& circularity,
              const BuildOptions& options) {
  Calibration& test = observed.test =
      calibrate(histogram_of_pairs(observed.set.pairs, training), training.prior(), options.seed);
  test.curve = {};
  if (std::string fault = circularity.fault(observed.set.pairs); !fault.empty()) {
    test.verdict = Verdict::kRejected;
    test.reason = std::move(fault);
  }
  if (test.verdict != Verdict::kRejected) return;
  if (!options.magic.model.empty() && options.magic.learn == false) {
    test.reason += "; used all the same, as the model says";
    return;
  }
  observed.set.pairs.clear();
  observed.states.clear();
  observed.measured.assign(observed.measured.size(), false);
}

}  // namespace

std::vector<ObservedSet> observe_sources(const Study& study, const Reference& training,
                                         const BuildOptions& options, Progress& progress) {
  progress.stage("Clustering and scoring", study.sources.size());
  const CircularityTest circularity(study.known, study.genes.size());
  const auto observe_source = [&](size_t i) {
    auto observed =
        observe_evidence(study.sources[i].evidence(study.known, training, Method::kMagic), study, options);
    for (ObservedSet& set : observed) test_set(set, training, circularity, options);
    progress.step();
    return observed;
  };
  std::vector<ObservedSet> sets;
  for (auto& of_source : parallel_map(study.sources.size(), observe_source)) {
    std::ranges::move(of_source, std::back_inserter(sets));
  }
  return sets;
}

void finish_magic(Build& build, std::span<const ObservedSet> sets, const ReferenceSplit& reference,
                  Progress& progress) {
  const MagicOptions& options = build.options.magic;
  const BayesNet& net = options.model;
  const bool learns = options.learn.value_or(reference.has_labels() && reference.can_check());
  if (learns && !reference.has_labels()) {
    throw Error("with `learn = true`, learning needs a [reference] with both positive and negative pairs");
  }
  if (std::ranges::all_of(sets, [](const ObservedSet& set) { return set.states.empty(); })) {
    throw Error("no data set links two genes");
  }
  if (net.empty() && !learns) {
    progress.note(
        "with no reference large enough to learn from, the tables are genelace's starting values and the "
        "probabilities are guesses");
  } else if (!net.empty() && learns && !options.learn) {
    progress.note(
        "the model's tables are only the prior for learning; `learn = false` uses them as they are");
  }

  progress.stage("Inferring", 0);
  const size_t gene_count = build.genes.size();
  Magic magic(net.empty() ? lay_out_network(sets) : net, sets, gene_count);
  if (learns) magic.learn(reference.training);
  const ScoredPairs scores = magic.scores(build.options.limits.min_score);
  const double prior = magic.prior_log_odds();
  build.prior = logistic(prior);
  build.bayes_net = magic.network();
  build.network.links = select_links(scores, gene_count, build.options.limits);
  for (const ScoredPair& link : build.network.links) {
    build.network.probabilities.push_back(logistic(link.score + prior));
  }
  for (size_t set = 0; set < sets.size(); ++set) build.sets.push_back(magic.describe(set));
  build.channels = merge_within_channels(build.sets, reference.training, false);
  if (reference.can_check()) assess(build, build.network, reference);
  build.experiment_links = sharpened_links(scores, gene_count);
}

}  // namespace genelace
