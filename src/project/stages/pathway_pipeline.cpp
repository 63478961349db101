#include "project/stages/pathway_pipeline.h"

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"
#include "project/load/annotations.h"
#include "project/load/pathway_inputs.h"
#include "project/load/universe.h"
#include "store/folder/model_file.h"
#include "store/pathways/pathway_folder.h"

namespace genelace {
namespace {

std::vector<std::vector<ModelFunction>> enriched_functions(const PathwayModel& model, const GeneSets& terms,
                                                           size_t gene_count) {
  constexpr size_t kShown = 3;
  const Enrichment enrichment(terms, std::vector<bool>(gene_count, true));
  const std::vector<GeneList> members = model.genes_of_models();
  return parallel_map(members.size(), [&](size_t i) {
    std::vector<ModelFunction> functions;
    for (const EnrichedTerm& found : enrichment.of(members[i], 0.05)) {
      const GeneSet& term = enrichment.terms()[found.term];
      if (functions.size() < kShown) functions.push_back({term.id, term.name, found.fdr});
    }
    return functions;
  });
}

}  // namespace

PathwayInference infer_pathways(const Project& project, const InferenceOptions& options, Progress& progress) {
  const Section& settings = project.pathways;
  const PathLimits limits = path_limits(settings);
  if (project.binding.empty() || project.deletions.empty()) {
    throw Error(project.file, "pathways need [[binding]] and [[deletions]] entries");
  }

  progress.stage("Reading", 0);
  PathwayInference inference{.method = options.method, .seed = options.seed};
  PathwayStudy& study = inference.study;
  Universe universe = load_universe(project.genes, [&](Inputs& collector) {
    parallel_invoke(
        {[&] { load_physical_edges(project, collector); }, [&] { load_deletions(project, collector); }});
  });
  for (const std::string& note : universe.notes) progress.note(note);
  study.genes = std::move(universe.genes);
  inference.inputs = std::move(universe.inputs);
  Inputs inputs(&study.genes);
  std::vector<PhysicalEdge> edges;
  parallel_invoke({[&] { edges = load_physical_edges(project, inputs); },
                   [&] { study.profiles = load_deletions(project, inputs); }});
  study.essential = load_essential(settings, inputs);
  if (settings.has("network")) weigh_by_network(edges, study.genes, settings.path("network"));
  inputs.report(progress);

  progress.stage("Finding paths and their signs", 0);
  const Knockouts knockouts(study.profiles, study.genes.size());
  const PathProblem problem = find_paths(edges, knockouts, limits);
  if (problem.paths.empty()) {
    throw Error(
        "no physical path leads from a deleted gene to a gene that it changed; do the files name genes "
        "alike? A [genes] `names` file joins symbols and systematic names");
  }
  const Objective objective(problem);
  const PathSolver solve = [&](const Objective& given) {
    return options.method == "exact" ? search_configurations(given, options.seed) : fix_recursively(given);
  };
  Inputs reference_inputs(&study.genes);
  GeneSets terms;
  parallel_invoke({[&] { inference.solution = solve(objective); },
                   [&] { inference.signs = fit_sign_model(problem, knockouts, options.seed); },
                   [&] {
                     terms = load_annotations(project.reference, std::vector<bool>(study.genes.size()),
                                              reference_inputs)
                                 .terms.inherited;
                   }});
  study.model = describe_solution(objective, inference.solution, inference.signs.p_activates);
  progress.stage("Shuffling", 0);
  inference.chance =
      chance_baseline(study.model, edges, knockouts, solve, options.permutations, options.seed);
  inference.functions = enriched_functions(study.model, terms, study.genes.size());
  std::ranges::move(inputs.records(), std::back_inserter(inference.inputs));
  std::ranges::move(reference_inputs.records(), std::back_inserter(inference.inputs));
  return inference;
}

PathwayStudy open_pathways(const Path& source, Progress& progress) {
  if (std::filesystem::is_directory(source) && !std::filesystem::exists(project_file_at(source))) {
    return read_pathway_folder(source);
  }
  if (result_format_version(source, ResultKind::kPathways) > 0) return read_pathway_folder(source);
  return infer_pathways(read_project(source), {.permutations = 0}, progress).study;
}

}  // namespace genelace
