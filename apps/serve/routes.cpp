#include "serve/routes.h"

#include <algorithm>
#include <span>
#include <string>

#include "genelace/common.h"

namespace genelace {

std::string Question::operator[](const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

double Question::number(const std::string& name, double otherwise, double least, double most) const {
  return std::clamp(parse_number((*this)[name]).value_or(otherwise), least, most);
}

Routes routes() {
  Routes all;
  for (const auto part : {gene_routes, list_routes, network_routes, module_routes}) all.merge(part());
  return all;
}

Answerer as_json(Json (*answer)(const LoadedResult&, const Question&)) {
  return [answer](const LoadedResult& result, const Question& question) {
    return json_text(answer(result, question));
  };
}

Answerer as_table(void (*write)(TableWriter&, const LoadedResult&, const Question&)) {
  return [write](const LoadedResult& result, const Question& question) {
    TableWriter out;
    write(out, result, question);
    return out.take_text();
  };
}

Json gene_json(const LoadedResult& result, GeneId gene, const Json& more) {
  Json json{{"name", result.genes()[gene].name},
            {"label", display_name(result.genes()[gene])},
            {"description", result.genes()[gene].description}};
  json.update(more);
  return json;
}

Json genes_json(const LoadedResult& result, std::span<const GeneId> genes) {
  return list_of(genes, [&](GeneId gene) { return gene_json(result, gene); });
}

Json term_json(const GeneSet& term, const Json& more) {
  Json json{{"id", term.id}, {"name", term.name}};
  json.update(more);
  return json;
}

}  // namespace genelace
