#include "store/pathways/pathway_report.h"

#include <map>

#include "core/error.h"
#include "report/pages.h"
#include "store/folder/json.h"
#include "store/folder/layout.h"
#include "system/output.h"

namespace genelace {

std::string pathway_report(const PathwayInference& inference, std::span<const Experiment> experiments,
                           const std::string& model_json) {
  const PathwayStudy& study = inference.study;
  const auto name_of = [&](GeneId gene) { return display_name(study.genes[gene]); };
  std::vector<Json> models;
  models.reserve(inference.functions.size() + 1);
  for (const std::vector<ModelFunction>& functions : inference.functions) {
    models.push_back({{"name", "Model " + std::to_string(models.size())},
                      {"functions", list_of(functions, [](const ModelFunction& f) {
                         return f.name.empty() ? f.id : f.name;
                       })}});
  }
  models.push_back({{"name", "Conflicting"}, {"functions", Json::array()}});
  std::map<std::string, std::string> genes;
  for (const ModelEdge& edge : study.model.edges) {
    if (!edge.model && edge.status != EdgeStatus::kConflicting) continue;
    for (const GeneId gene : {edge.edge.source, edge.edge.target}) {
      genes[std::to_string(gene)] = name_of(gene);
    }
    models[edge.model.value_or(models.size() - 1)]["edges"].push_back({{"source", edge.edge.source},
                                                                       {"target", edge.edge.target},
                                                                       {"type", type_name(edge.edge.type)},
                                                                       {"effect", sign_name(edge)},
                                                                       {"pActivates", edge.p_activates}});
  }
  std::erase_if(models, [](const Json& model) { return !model.contains("edges"); });
  const auto describe_experiment = [&](const Experiment& experiment) {
    return Json{{"gene", name_of(experiment.gene)},
                {"bits", experiment.bits},
                {"edges", list_of(experiment.settled, [&](uint32_t i) {
                   return edge_name(study.model.edges[i].edge, study.genes);
                 })}};
  };
  return report_page(json_text({{"kind", "pathways"},
                                {"record", Json::parse(model_json)},
                                {"genes", genes},
                                {"untouched", list_of(study.coverage().untouched_factors, name_of)},
                                {"models", models},
                                {"knowsEssential", !study.essential.empty()},
                                {"experiments", list_of(experiments, describe_experiment)}}));
}

bool add_learning_curves(const Path& folder, const LearningCurves& curves) try {
  const std::string page = read_bytes(folder / result_file::kReport);
  Json data = Json::parse(data_of_report(page), nullptr, false);
  if (!data.contains("models")) return false;
  data["curves"] = curves;
  write_file(folder / result_file::kReport, report_page(json_text(data)));
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace genelace
