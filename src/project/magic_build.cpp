#include "project/magic_build.h"

#include "association/links.h"
#include "core/error.h"
#include "core/parallel.h"
#include "integrate/magic.h"
#include "io/xdsl.h"
#include "math/clustering.h"
#include "math/distributions.h"
#include "project/evidence_kinds.h"

namespace genelace {
namespace {

constexpr size_t kGenesInCluster = 30;  // On average, by default.

// Most branches of a tree are lone outliers, so it must be cut finer to part its large clusters.
constexpr size_t kTreeCutFactor = 4;

Section::Texts clusterings(const Section& settings) {
  const Section::Texts all{"k-means", "som", "hierarchical"};
  Section::Texts chosen = settings.choices("clusterings", all, all);
  sort_unique(chosen);
  return chosen;
}

/// What every source is observed with.
struct Context {
  const Section* settings;
  const GeneIndex* genes;
  const Reference* training;
  std::span<const ScoredPair> cross_hybridising;
  uint64_t seed;
};

std::vector<ObservedSet> observe_arrays(const ArrayGroup& group, const Context& context) {
  const Section& settings = *context.settings;
  const Matrix& matrix = group.log_ratios;
  const size_t count =
      std::min(settings.count("clusters", std::max<size_t>(2, matrix.height() / kGenesInCluster), 2),
               std::max<size_t>(1, matrix.height()));
  Section::Texts methods = clusterings(settings);
  if (!group.own_clusters.empty()) methods.emplace_back("own");
  return parallel_map(methods.size(), [&](size_t i) {
    Clusters clusters = group.own_clusters;
    if (methods[i] == "k-means") clusters = k_means(matrix, count, context.seed);
    if (methods[i] == "som") clusters = self_organising_map(matrix, count, context.seed);
    if (methods[i] == "hierarchical") clusters = hierarchical_clusters(matrix, kTreeCutFactor * count);
    ScoredPairs pairs = centroid_scores(matrix, clusters);
    std::erase_if(
        pairs, [&](const ScoredPair& pair) { return find_pair(context.cross_hybridising, pair) != nullptr; });
    return observe({group.name + '/' + methods[i], group.channel, std::move(pairs)},
                   "Coexpression " + group.name, true, matrix.genes, context.genes->size());
  });
}

std::vector<ObservedSet> observe_source(EvidenceSource source, const Context& context, Inputs& inputs) {
  source.splits_by_system = true;
  Evidence evidence = load_evidence(source, inputs)(*context.genes);
  std::vector<ObservedSet> sets;
  for (RawSet& set : evidence.sets) {
    std::string parent;
    if (set.physical) parent = "PhysicalAssociation";
    if (set.yes_or_no && !set.physical) parent = "GeneticAssociation";
    source.settle_direction(set, *context.training, inputs);
    const bool graded = !set.yes_or_no;
    sets.push_back(observe(std::move(set), std::move(parent), graded, {}, context.genes->size()));
  }
  for (const ArrayGroup& group : evidence.arrays) {
    std::ranges::move(observe_arrays(group, context), std::back_inserter(sets));
  }
  return sets;
}

}  // namespace

void check_magic_settings(const Section& settings) {
  settings.allow_only({"model", "learn", "clusterings", "clusters"});
  clusterings(settings);
}

void build_magic(Build& build, const Section& settings, std::span<const EvidenceSource> sources,
                 const ReferenceSplit& reference, const ScoredPairs& cross_hybridising, Inputs& inputs,
                 Progress& progress) {
  const bool has_labels = reference.has_labels();
  const bool learns = settings.flag("learn", has_labels && reference.can_check());
  if (learns && !has_labels) {
    settings.fail("learn", "learning needs a [reference] with both positive and negative pairs");
  }
  BayesNet net;
  if (settings.has("model")) {
    net =
        inputs.read(settings.path("model"), [](const Path& path, NameResolver&) { return read_xdsl(path); });
  }

  const Context context{&settings, &build.genes, &reference.training, cross_hybridising, build.settings.seed};
  progress.stage("Clustering and scoring", sources.size());
  std::vector<ObservedSet> sets;
  for (auto& of_source : parallel_map(sources.size(), [&](size_t i) {
         auto observed = observe_source(sources[i], context, inputs);
         progress.step();
         return observed;
       })) {
    std::ranges::move(of_source, std::back_inserter(sets));
  }
  inputs.report(progress);
  if (std::ranges::all_of(sets, [](const ObservedSet& set) { return set.states.empty(); })) {
    throw Error("no data set links two genes");
  }
  if (net.empty() && !learns) {
    progress.note(
        "with no reference large enough to learn from, the tables are genelace's starting values and the "
        "probabilities are guesses");
  } else if (!net.empty() && learns && !settings.has("learn")) {
    progress.note(
        "the model's tables are only the prior for learning; `learn = false` uses them as they are");
  }

  progress.stage("Inferring", 0);
  const size_t gene_count = build.genes.size();
  Magic magic(net.empty() ? lay_out_network(sets) : std::move(net), sets, gene_count);
  if (learns) magic.learn(reference.training);
  const ScoredPairs scores = magic.scores(build.settings.limits.min_score);
  const double prior = magic.prior_log_odds();
  build.prior = logistic(prior);
  build.bayes_net = magic.network();
  build.network.links = select_links(scores, gene_count, build.settings.limits);
  for (const ScoredPair& link : build.network.links) {
    build.network.probabilities.push_back(logistic(link.score + prior));
  }
  for (size_t set = 0; set < sets.size(); ++set) build.sets.push_back(magic.describe(set));
  build.channels = merge_within_channels(build.sets, reference.training, false);
  if (reference.can_check()) {
    build.accuracy = measure_accuracy(build.network, build.channels, reference.checking, build.settings.seed);
  }
  build.experiment_links = sharpened_links(scores, gene_count);
}

}  // namespace genelace
