#include "project/stages/pipeline.h"

#include <algorithm>

#include "core/parallel.h"
#include "formats/genes/gene_files.h"
#include "formats/models/xdsl.h"
#include "project/load/annotations.h"
#include "project/load/sequence_search.h"

namespace genelace {
namespace {

std::vector<bool> load_held_out(const BuildRequest& request, bool universe_is_known, Inputs& inputs,
                                size_t gene_count) {
  if (request.hold_out.empty() && request.held_out_names.empty()) return std::vector<bool>(gene_count);
  const Path path = request.hold_out.empty() ? "held-out genes (in memory)" : request.hold_out;
  NameResolver names = inputs.resolver();
  const GeneList genes = request.hold_out.empty() ? resolve_typed_names(request.held_out_names, names)
                                                  : read_gene_list(path, names);
  if (universe_is_known || genes.empty()) names.require_most_matched(path);
  inputs.record(path, names);
  return membership(genes, gene_count);
}

Universe find_genes(const Project& project, std::span<const EvidenceSource> sources, bool by_system,
                    EvidenceReader& reader, Stages& stages, Progress& progress) {
  return load_universe(project.genes, [&](Inputs& collector) {
    progress.stage("Finding the genes", sources.size());
    parallel_for(sources.size(), [&](size_t i) {
      stages.run(Fingerprint(Stage::kGenes).add(sources[i]), collector, [&](Inputs& own) {
        reader.collect(sources[i], by_system, own);
        return StageOutput();
      });
      progress.step();
    });
  });
}

}  // namespace

Pipeline::Pipeline(const Project& project, std::span<const EvidenceSource> sources,
                   const BuildRequest& request, Stages& stages, Progress& progress)
    : options_(build_options(request, project)),
      progress_(&progress),
      universe_(find_genes(project, sources, options_.method == Method::kMagic, reader_, stages, progress)),
      store_(sources, reader_, stages, inputs_),
      study_{universe_.genes} {
  for (const std::string& note : universe_.notes) progress.note(note);
  const GeneIndex& genes = universe_.genes;
  for (const EvidenceSource& source : sources) study_.sources.push_back(as_source(source, reader_, inputs_));

  progress.stage("Reading the reference", 0);
  const std::vector<bool> hidden = load_held_out(request, project.genes.has("names"), inputs_, genes.size());

  study_.known = load_annotations(project.reference, hidden, inputs_);
  if (options_.method == Method::kMagic && project.magic.has("model")) {
    options_.magic.model = inputs_.read(project.magic.path("model"),
                                        [](const Path& path, NameResolver&) { return read_xdsl(path); });
  }

  if (!project.genes.has("self_hits") && !project.genes.has("coding_sequences")) return;
  progress.stage("Comparing coding sequences", 0);
  const auto search = [&](Inputs& inputs) {
    return StageOutput{.pairs = load_cross_hybridisation(project.genes, genes, inputs)};
  };
  study_.cross_hybridising =
      stages.run(Fingerprint(Stage::kCrossHybridisation).add(genes).add(project.genes), inputs_, search)
          .pairs;
}

BuildRecord Pipeline::finish() {
  BuildRecord record{build_network(std::move(study_), options_, store_, *progress_),
                     std::move(universe_.inputs)};
  std::ranges::move(inputs_.records(), std::back_inserter(record.inputs));
  return record;
}

}  // namespace genelace
