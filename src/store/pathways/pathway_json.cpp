#include "store/pathways/pathway_json.h"

#include <algorithm>

#include "store/folder/json.h"

namespace genelace {
namespace {

Json describe_validation(const CrossValidation& validation) {
  const auto describe = [](const NamedAccuracy& predictor) {
    return Json{{"predictor", predictor.name}, {"accuracy", predictor.accuracy}};
  };
  return {{"cases", validation.cases}, {"predictors", list_of(validation.predictors, describe)}};
}

}  // namespace

std::string pathway_model_json(const PathwayInference& inference, const FileRecords& files) {
  const PathwayStudy& study = inference.study;
  const Coverage coverage = study.coverage();
  const ParitySystem system = study.model.equations();
  const auto is_idle = [](const ModelEdge& edge) {
    return edge.explaining == 0 && edge.edge.known_sign == 0;
  };
  Json json = model_header(ResultKind::kPathways, files);
  json.update(
      {{"settings",
        {{"method", inference.method}, {"seed", inference.seed}, {"max_length", study.model.max_length}}},
       {"inputs", list_of(inference.inputs, describe_input)},
       {"counts",
        {{"profiles", study.profiles.size()},
         {"effects", coverage.effects},
         {"effects_with_paths", coverage.effects_with_paths},
         {"effects_explained", coverage.effects_explained},
         {"paths", study.model.paths.size()},
         {"edges_on_paths", coverage.edges_on_paths},
         {"determined", coverage.edges(EdgeStatus::kDetermined)},
         {"ambiguous", coverage.edges(EdgeStatus::kAmbiguous)},
         {"conflicting", coverage.edges(EdgeStatus::kConflicting)},
         {"uncertain", coverage.edges(EdgeStatus::kUncertain)},
         {"ambiguous_models", study.model.model_count() - 1},
         {"entropy_bits", system.freedom() - std::ranges::count_if(study.model.edges, is_idle)}}},
       {"chance",
        {{"permutations", inference.chance.permutations},
         {"effects_explained", inference.chance.effects},
         {"determined_or_uncertain", inference.chance.determined_edges},
         {"p_value", inference.chance.p_value}}},
       {"optimum",
        {{"score", inference.solution.score},
         {"upper_bound", inference.solution.bound},
         {"statuses_proven", inference.solution.exact}}},
       {"cross_validation",
        {{"effects", describe_validation(inference.signs.effects)},
         {"edges", describe_validation(inference.signs.edges)}}},
       {"untouched_factors",
        list_of(coverage.untouched_factors, [&](GeneId gene) { return study.genes[gene].name; })}});
  return json_text(json, 1);
}

size_t recorded_max_length(const Path& folder) {
  size_t length = 0;
  read_model(folder, [&](const Json& model) { length = model.at("settings").at("max_length"); });
  return length;
}

}  // namespace genelace
