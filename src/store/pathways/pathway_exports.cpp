#include "store/pathways/pathway_exports.h"

#include <fmt/format.h>

#include "formats/text/table_writer.h"

namespace genelace {
namespace {

std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' || c == '\\' ? "\\" : "") += c;
  return quoted + '"';
}

std::string_view dot_style(const ModelEdge& edge) {
  if (edge.status != EdgeStatus::kDetermined) return R"(color="#777777", arrowhead=odot)";
  return edge.sign > 0 ? R"(color="#0072B2", arrowhead=normal)" : R"(color="#D55E00", arrowhead=tee)";
}

}  // namespace

void write_pathway_sif(const Path& sif, const Path& attributes, const PathwayStudy& study) {
  TableWriter edges(sif);
  TableWriter table(attributes);
  table.row("shared name", "effect", "status", "model", "p_activates", "explaining_paths");
  for (const ModelEdge& edge : study.model.edges) {
    if (edge.paths == 0) continue;
    const std::string& source = study.genes[edge.edge.source].name;
    const std::string& target = study.genes[edge.edge.target].name;
    edges.row(source, type_name(edge.edge.type), target);
    table.row(fmt::format("{} ({}) {}", source, type_name(edge.edge.type), target), sign_name(edge),
              status_name(edge.status), edge.model, Fixed{edge.p_activates}, edge.explaining);
  }
  edges.commit();
  table.commit();
}

std::string pathway_dot(const PathwayStudy& study) {
  const std::vector<GeneList> members = study.model.genes_of_models();
  std::vector<std::string> bodies(members.size());
  for (const ModelEdge& edge : study.model.edges) {
    if (!edge.model) continue;
    bodies[*edge.model] +=
        fmt::format("  g{} -> g{} [{}{}];\n", edge.edge.source, edge.edge.target, dot_style(edge),
                    edge.edge.type == EdgeType::kProtein ? ", style=dashed" : "");
  }
  std::string text;
  for (size_t model = 0; model < members.size(); ++model) {
    text += fmt::format(
        "digraph model_{0} {{\n  label=\"Model {0}\";\n  rankdir=LR;\n  node [shape=box, style=rounded];\n",
        model);
    for (const GeneId gene : members[model]) {
      text += fmt::format("  g{} [label={}];\n", gene, dot_string(display_name(study.genes[gene])));
    }
    text += bodies[model] + "}\n";
  }
  return text;
}

}  // namespace genelace
