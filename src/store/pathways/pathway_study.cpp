#include "store/pathways/pathway_study.h"

#include <algorithm>
#include <array>

#include "core/gene_sets.h"

namespace genelace {

Coverage PathwayStudy::coverage() const {
  const Knockouts knockouts(profiles, genes.size());
  Coverage coverage{.effects = knockouts.effects().size()};
  std::vector<std::pair<GeneId, GeneId>> with_paths;

  with_paths.reserve(model.paths.size());
  for (const ModelPath& path : model.paths) with_paths.emplace_back(path.effect.deleted, path.effect.gene);
  sort_unique(with_paths);

  coverage.effects_with_paths = with_paths.size();
  coverage.effects_explained = explained_by(model).effects;

  std::vector<bool> touched = membership(knockouts.deleted_genes(), genes.size());
  for (const ModelEdge& edge : model.edges) {
    const bool binds = edge.edge.type == EdgeType::kBinding;
    if (binds) coverage.untouched_factors.push_back(edge.edge.source);
    if (edge.paths == 0) continue;
    if (binds) touched[edge.edge.source] = true;
    ++coverage.edges_on_paths;
    ++coverage.by_status[static_cast<size_t>(edge.status)];
  }
  sort_unique(coverage.untouched_factors);
  std::erase_if(coverage.untouched_factors, [&](GeneId gene) { return touched[gene]; });
  return coverage;
}

Designer PathwayStudy::designer(const std::optional<GeneList>& wanted) const {
  const Knockouts knockouts(profiles, genes.size());
  GeneList candidates;
  for (GeneId gene = 0; gene < genes.size(); ++gene) {
    const bool allowed =
        wanted ? std::ranges::binary_search(*wanted, gene) : !std::ranges::binary_search(essential, gene);
    if (allowed && !knockouts.is_deleted(gene)) candidates.push_back(gene);
  }
  return {model, knockouts, candidates};
}

std::string_view status_name(EdgeStatus status) {
  return std::array{"determined", "ambiguous", "conflicting", "uncertain"}[static_cast<size_t>(status)];
}

std::string_view type_name(EdgeType type) { return type == EdgeType::kBinding ? "pd" : "pp"; }

std::string_view sign_name(const ModelEdge& edge) {
  if (edge.status != EdgeStatus::kDetermined) return "open";
  return edge.sign > 0 ? "activates" : "represses";
}

std::string_view arrow_of(EdgeType type) { return type == EdgeType::kBinding ? " -> " : " -- "; }

std::string edge_name(const PhysicalEdge& edge, const GeneIndex& genes) {
  return std::string(display_name(genes[edge.source]))
      .append(arrow_of(edge.type))
      .append(display_name(genes[edge.target]));
}

}  // namespace genelace
