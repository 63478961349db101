#include "project/pipeline.h"

#include "core/error.h"
#include "core/parallel.h"

#include "io/gene_files.h"
#include "project/annotations.h"
#include "project/data_sets.h"
#include "project/downloads.h"
#include "project/evidence_kinds.h"
#include "project/magic_build.h"
#include "project/methods.h"
#include "project/sequence_search.h"
#include "project/universe.h"

namespace genelace {
namespace {

std::vector<bool> load_held_out(const Path& path, bool universe_is_known, Inputs& inputs, size_t gene_count) {
  if (path.empty()) return std::vector<bool>(gene_count);
  NameResolver names = inputs.resolver();
  const GeneList genes = read_gene_list(path, names);
  if (universe_is_known || genes.empty()) names.require_most_matched(path);
  inputs.record(path, names);
  return membership(genes, gene_count);
}

void report_verdicts(std::span<const DataSet> sets, bool has_reference, Progress& progress) {
  for (const DataSet& set : sets) {
    if (set.calibration.verdict == Verdict::kAccepted || (!has_reference && !set.links.empty())) continue;
    progress.note(set.name + ": " + verdict_name(set.calibration.verdict) + ": " + set.calibration.reason);
  }
}

/// Every method but MAGIC: calibrate each data set, merge them into channels, and finish from those.
void build_from_likelihoods(Build& build, const Project& project, std::span<const EvidenceSource> sources,
                            const ReferenceSplit& reference, Inputs& inputs, Progress& progress) {
  progress.stage("Comparing coding sequences", 0);
  const ScoredPairs cross_hybridising = load_cross_hybridisation(project.genes, build.genes, inputs);
  build.sets = calibrate_evidence(sources, build.genes, reference.training, cross_hybridising,
                                  build.settings.seed, inputs, progress);
  inputs.report(progress);
  const bool has_reference = reference.all.positives() > 0;
  report_verdicts(build.sets, has_reference, progress);

  progress.stage("Merging", 0);
  const bool naive_bayes = build.settings.method == "naive-bayes";
  build.channels = merge_within_channels(build.sets, reference.training, naive_bayes);
  if (build.channels.empty()) {
    throw Error(has_reference ? "no data set is related to the reference, so there is no network to build"
                              : "no data set links two genes");
  }
  const Channel sums = merge_across_channels(build.channels, reference.training, naive_bayes);
  build.rule = sums.rule;
  finish_network(build, sums.links, reference, progress);
}

}  // namespace

NetworkLimits network_limits(const Section& section) {
  section.allow_only({"links_per_gene", "min_score", "best_links"});
  const NetworkLimits usual;
  return {section.count("links_per_gene", usual.links_per_gene, 1),
          section.number("min_score", usual.min_score, -100, 100),
          section.count("best_links", usual.best_links)};
}

Build build_network(const Project& project, const BuildOptions& options, Progress& progress) {
  Build build{.settings = {.method = options.method,
                           .without = options.without,
                           .seed = options.seed,
                           .limits = network_limits(project.network)}};
  check_magic_settings(project.magic);
  note_missing_downloads(project, progress);
  const std::vector<EvidenceSource> sources = evidence_sources(project);
  Universe universe = load_universe(project.genes, [&](Inputs& collector) {
    progress.stage("Finding the genes", sources.size());
    parallel_for(sources.size(), [&](size_t i) {
      load_evidence(sources[i], collector);
      progress.step();
    });
  });
  build.genes = std::move(universe.genes);
  build.inputs = std::move(universe.inputs);
  Inputs inputs(build.genes);
  progress.stage("Reading the reference", 0);
  const std::vector<bool> hidden =
      load_held_out(options.hold_out, project.genes.has("names"), inputs, build.genes.size());
  build.settings.held_out_genes = std::count(hidden.begin(), hidden.end(), true);
  build.annotations = load_annotations(project.reference, hidden, inputs);
  const ReferenceSplit reference =
      split_reference({build.annotations.for_training(build.annotations.terms.direct), build.genes.size()},
                      build.genes, options.seed);
  build.prior = reference.all.prior();
  if (options.method == "magic") {
    build.settings.model = options.method;
    build_magic(build, project, sources, reference, inputs, progress);
  } else {
    build.settings.model = choose_model(options.method, reference, progress);
    build_from_likelihoods(build, project, sources, reference, inputs, progress);
  }
  if (build.network.links.empty()) throw Error("no link passes the limits of [network]");
  std::ranges::move(inputs.records(), std::back_inserter(build.inputs));
  return build;
}

}  // namespace genelace
