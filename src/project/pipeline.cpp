#include "project/pipeline.h"

#include "core/error.h"
#include "core/parallel.h"
#include "io/gene_files.h"
#include "project/annotations.h"
#include "project/evidence_kinds.h"
#include "project/magic_build.h"
#include "project/methods.h"
#include "project/sequence_search.h"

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

}  // namespace

NetworkLimits network_limits(const Section& section) {
  section.allow_only({"links_per_gene", "min_score", "best_links"});
  const NetworkLimits usual;
  return {section.count("links_per_gene", usual.links_per_gene, 1),
          section.number("min_score", usual.min_score, -100, 100),
          section.count("best_links", usual.best_links)};
}

Pipeline::Pipeline(const Project& project, std::span<const EvidenceSource> sources,
                   const BuildOptions& options, Stages& stages, Progress& progress)
    : project_(&project),
      sources_(sources),
      stages_(&stages),
      progress_(&progress),
      build_{.settings = {.method = options.method,
                          .without = options.without,
                          .seed = options.seed,
                          .limits = network_limits(project.network)}} {
  check_magic_settings(project.magic);
  Universe universe = find_genes();
  for (const std::string& note : universe.notes) progress.note(note);
  build_.genes = std::move(universe.genes);
  build_.inputs = std::move(universe.inputs);
  const GeneIndex& genes = build_.genes;

  progress.stage("Reading the reference", 0);
  const std::vector<bool> hidden =
      load_held_out(options.hold_out, project.genes.has("names"), inputs_, genes.size());
  build_.settings.held_out_genes = std::count(hidden.begin(), hidden.end(), true);
  build_.annotations = load_annotations(project.reference, hidden, inputs_);
  reference_ = split_reference(
      {build_.annotations.for_training(build_.annotations.terms.direct), genes.size()}, genes, options.seed);
  build_.prior = reference_.all.prior();
  build_.settings.model =
      options.method == "magic" ? options.method : choose_model(options.method, reference_, progress);

  if (!project.genes.has("self_hits") && !project.genes.has("coding_sequences")) return;
  progress.stage("Comparing coding sequences", 0);
  const auto search = [&](Inputs& inputs) {
    return StageOutput{.pairs = load_cross_hybridisation(project.genes, genes, inputs)};
  };
  cross_hybridising_ =
      stages.run(Fingerprint("cross-hybridisation").add(genes).add(project.genes), inputs_, search).pairs;
}

Universe Pipeline::find_genes() {
  return load_universe(project_->genes, [&](Inputs& collector) {
    progress_->stage("Finding the genes", sources_.size());
    parallel_for(sources_.size(), [&](size_t i) {
      stages_->run(Fingerprint("genes").add(sources_[i]), collector, [&](Inputs& own) {
        load_evidence(sources_[i], own);
        return StageOutput();
      });
      progress_->step();
    });
  });
}

void Pipeline::run_stage(const EvidenceSource& source) {
  Calibrator(reference_.training, cross_hybridising_, build_.settings.seed, *stages_, inputs_)
      .calibrate(source);
}

/// Every method but MAGIC: calibrate each data set, merge them into channels, and finish from those.
void Pipeline::build_from_likelihoods() {
  build_.sets = Calibrator(reference_.training, cross_hybridising_, build_.settings.seed, *stages_, inputs_)
                    .calibrate_all(sources_, *progress_);
  inputs_.report(*progress_);
  const bool has_reference = reference_.all.positives() > 0;
  report_verdicts(build_.sets, has_reference, *progress_);

  progress_->stage("Merging", 0);
  const bool naive_bayes = build_.settings.method == "naive-bayes";
  build_.channels = merge_within_channels(build_.sets, reference_.training, naive_bayes);
  if (build_.channels.empty()) {
    throw Error(has_reference ? "no data set is related to the reference, so there is no network to build"
                              : "no data set links two genes");
  }
  const Channel sums = merge_across_channels(build_.channels, reference_.training, naive_bayes);
  build_.rule = sums.rule;
  finish_network(build_, sums.links, reference_, *progress_);
}

Build Pipeline::finish() {
  if (build_.settings.method == "magic") {
    build_magic(build_, project_->magic, sources_, reference_, cross_hybridising_, inputs_, *progress_);
  } else {
    build_from_likelihoods();
  }
  if (build_.network.links.empty()) throw Error("no link passes the limits of [network]");
  std::ranges::move(inputs_.records(), std::back_inserter(build_.inputs));
  return std::move(build_);
}

}  // namespace genelace
