#include "store/pathways/pathway_tables.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "formats/text/table_writer.h"

namespace genelace {
namespace {

std::string_view change_name(EdgeChange change) {
  return std::array{
      "none", "settled", "flipped", "removed", "reopened", "added"}[static_cast<size_t>(change)];
}

}  // namespace

void write_models(const Path& path, const PathwayInference& inference) {
  const auto& [genes, profiles, essential, model] = inference.study;
  const std::vector<GeneList> members = model.genes_of_models();
  const ParitySystem system = model.equations();
  struct Counts {
    size_t edges = 0;
    size_t bits = 0;
    size_t paths = 0;
  };
  std::vector<Counts> counts(members.size());
  for (uint32_t i = 0; i < model.edges.size(); ++i) {
    const auto number = model.edges[i].model;
    if (!number) continue;
    ++counts[*number].edges;
    counts[*number].bits += system.is_free(i) ? 1 : 0;
  }
  for (const ModelPath& route : model.paths) {
    if (const auto number = model.model_of(route)) ++counts[*number].paths;
  }

  TableWriter out(path);
  out.row("model", "edges", "paths", "entropy_bits", "functions", "fdr", "genes");
  for (size_t i = 0; i < members.size(); ++i) {
    std::vector<std::string> functions;
    for (const ModelFunction& function : inference.functions[i]) {
      functions.emplace_back(trim(function.id + ' ' + function.name));
    }
    out.row(i, counts[i].edges, counts[i].paths, counts[i].bits, join(functions, "; "),
            Significant{functions.empty() ? kMissing : inference.functions[i][0].fdr},
            display_names(members[i], genes, members[i].size()));
  }
  out.commit();
}

void write_experiments(TableWriter& out, std::span<const Experiment> experiments, const PathwayStudy& study) {
  out.row("gene", "bits", "symbol", "edges_settled", "genes_predicted", "edges", "description");
  for (const auto& [gene, bits, predicted, settled] : experiments) {
    std::vector<std::string> names;
    names.reserve(settled.size());
    for (const uint32_t edge : settled) names.push_back(edge_name(study.model.edges[edge].edge, study.genes));
    out.row(study.genes[gene].name, bits, study.genes[gene].symbol, settled.size(), predicted,
            join(names, "; "), study.genes[gene].description);
  }
}

std::vector<ChangedEdge> compare_studies(const PathwayStudy& before, const PathwayStudy& after) {
  std::map<std::tuple<EdgeType, std::string, std::string>, ChangedEdge> matched;
  for (const PathwayStudy* study : {&before, &after}) {
    const auto name_now = [&](GeneId gene) {
      const NameMatch match = after.genes.find(study->genes[gene].name);
      return match.found() ? after.genes[match.gene].name : study->genes[gene].name;
    };
    for (const ModelEdge& edge : study->model.edges) {
      const std::string source = name_now(edge.edge.source);
      const std::string target = name_now(edge.edge.target);
      const bool turned = edge.edge.type == EdgeType::kProtein && source > target;
      ChangedEdge& entry = matched[{edge.edge.type, turned ? target : source, turned ? source : target}];
      const bool is_reversed = entry.before && entry.source != source;
      entry.source = source;
      entry.target = target;
      (study == &before ? entry.before : entry.after) = edge;
      entry.change = change_between(entry.before, entry.after, is_reversed);
    }
  }
  std::vector<ChangedEdge> changes;
  for (auto& [key, entry] : matched) {
    if (entry.change != EdgeChange::kNone) changes.push_back(std::move(entry));
  }
  std::ranges::stable_sort(changes, {}, &ChangedEdge::change);
  return changes;
}

void write_changes(const Path& path, std::span<const ChangedEdge> changes) {
  const auto describe = [](const std::optional<ModelEdge>& edge) {
    return edge && edge->explaining > 0 ? sign_name(*edge) : "unused";
  };
  TableWriter out(path);
  out.row("source", "target", "type", "change", "before", "after");
  for (const auto& [change, source, target, before, after] : changes) {
    out.row(source, target, type_name(after.value_or(before.value_or(ModelEdge())).edge.type),
            change_name(change), describe(before), describe(after));
  }
  out.commit();
}

}  // namespace genelace
