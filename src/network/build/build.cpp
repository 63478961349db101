#include "network/build/build.h"

#include "core/error.h"
#include "network/build/data_sets.h"
#include "network/build/evidence_rows.h"
#include "network/build/finish.h"
#include "network/build/kept_profiles.h"
#include "network/build/magic_build.h"

namespace genelace {
namespace {

void report_verdicts(std::span<const DataSet> sets, bool has_reference, Progress& progress) {
  for (const DataSet& set : sets) {
    if (set.calibration.verdict == Verdict::kAccepted || (!has_reference && !set.links.empty())) continue;
    progress.note(set.name + ": " + verdict_name(set.calibration.verdict) + ": " + set.calibration.reason);
  }
}

ReferenceSplit reference_of(const Study& study, uint64_t seed) {
  return split_reference({study.known.for_training(study.known.terms.direct), study.genes.size()},
                         study.genes, seed);
}

/// What the rules of the sums are fitted to. The learned model only starts from them, so a few thousand genes
/// do.
Reference guide_of(const Reference& training, Method model) {
  constexpr size_t kEnoughGenes = 3000;
  if (is_too_small_to_fit(training)) return {{}, training.gene_count()};
  return follows_a_paper(model) ? training
                                : training.only(membership(at_most(training.annotated_genes(), kEnoughGenes),
                                                           training.gene_count()));
}

/// Every method but MAGIC merges its calibrated data sets into channels, and finishes from those.
void merge_and_finish(Build& build, const ReferenceSplit& reference, Progress& progress) {
  const bool has_reference = reference.all.positives() > 0;
  report_verdicts(build.sets, has_reference, progress);
  progress.stage("Merging", 0);
  const bool naive_bayes = build.model == Method::kNaiveBayes;

  const Reference guide = guide_of(reference.training, build.model);
  build.channels = merge_within_channels(build.sets, guide, naive_bayes);
  if (build.channels.empty()) {
    throw Error(has_reference ? "no data set is related to the reference, so there is no network to build"
                              : "no data set links two genes");
  }
  const Channel sums = merge_across_channels(build.channels, guide, naive_bayes);
  build.rule = sums.rule;
  finish_network(build, sums.links, reference, progress);
}

}  // namespace

Build build_network(Study study, const BuildOptions& options, StageStore& store, Progress& progress) {
  const ReferenceSplit reference = reference_of(study, options.seed);
  Build build{.options = options,
              .model = choose_model(options.method, reference, progress),

              .prior = reference.all.prior()};
  const bool is_magic = build.model == Method::kMagic;
  std::vector<ObservedSet> observed;
  Calibrated data;
  if (is_magic) {
    observed = observe_sources(study, reference.training, options, progress);
  } else {
    data = Calibrator(study, reference.training, options, store).calibrate_all(progress);
    build.sets = std::move(data.sets);
  }
  store.end_reading(progress);
  build.genes = std::move(study.genes);
  build.annotations = std::move(study.known);
  if (is_magic) {
    finish_magic(build, observed, reference, progress);
    report_verdicts(build.sets, reference.has_labels(), progress);
  } else {
    merge_and_finish(build, reference, progress);
  }
  if (build.network.links.empty()) throw Error("no link passes the limits of [network]");
  for (ScoredPair& link : build.network.links) link.score = as_written(link.score, 5);
  for (float& probability : build.network.probabilities) probability = as_written(probability, 4);
  progress.stage("Keeping the genes' profiles", 0);
  if (!follows_a_paper(options.method)) build.profiles = kept_profiles(build, data, store);
  build.samples = kept_samples(build, data.arrays, store);
  return build;
}

void prepare_source(const Study& study, size_t source, const BuildOptions& options, StageStore& store) {
  // MAGIC calibrates no data set, so all its work falls to the build.
  if (options.method == Method::kMagic) return;
  const ReferenceSplit reference = reference_of(study, options.seed);
  Calibrator(study, reference.training, options, store).calibrate(source);
}

}  // namespace genelace
