#include "pathways/model.h"

#include <map>

#include "core/gene_sets.h"

namespace genelace {
namespace {

void add_paths(const Objective& objective, const Solution& solution, PathwayModel& model) {
  const PathProblem& problem = objective.problem();
  for (size_t i = 0; i < problem.paths.size(); ++i) {
    const CandidatePath& path = problem.paths[i];
    const bool explains = objective.explains(i, solution.states);
    model.paths.push_back(
        {problem.effects[path.effect], problem.genes_of(path), edges_of(path.steps), explains});
    for (const auto& [index, backward] : path.steps) {
      ModelEdge& edge = model.edges[index];
      ++edge.paths;
      if (explains && edge.explaining++ == 0 && backward) std::swap(edge.edge.source, edge.edge.target);
    }
  }
}

void number_models(std::vector<ModelEdge>& edges, std::span<const uint32_t> groups) {
  std::map<uint32_t, std::vector<size_t>> by_label;
  for (size_t i = 0; i < edges.size(); ++i) {
    if (edges[i].explaining == 0) continue;
    if (edges[i].status == EdgeStatus::kDetermined) edges[i].model = 0;
    if (edges[i].status == EdgeStatus::kAmbiguous) by_label[groups[i]].push_back(i);
  }
  std::vector<std::vector<size_t>> models;
  models.reserve(by_label.size());
  for (auto& [label, members] : by_label) models.push_back(std::move(members));
  std::ranges::sort(models, {},
                    [](const auto& members) { return std::pair(-std::ssize(members), members[0]); });
  for (size_t model = 0; model < models.size(); ++model) {
    for (const size_t i : models[model]) edges[i].model = model + 1;
  }
}

/// A protein edge has no probability of its own, and needs a path whose binding edges are sure.
void mark_uncertain(PathwayModel& model) {
  constexpr double kSure = 0.8;
  const auto is_doubted = [](const ModelEdge& edge) {
    return (edge.sign > 0 ? edge.p_activates : 1 - edge.p_activates) < kSure;
  };
  std::vector<bool> supported(model.edges.size());
  for (const ModelPath& path : model.paths) {
    if (!path.explains ||
        std::ranges::any_of(path.edges, [&](uint32_t i) { return is_doubted(model.edges[i]); })) {
      continue;
    }
    for (const uint32_t i : path.edges) supported[i] = true;
  }
  for (size_t i = 0; i < model.edges.size(); ++i) {
    ModelEdge& edge = model.edges[i];
    if (edge.status != EdgeStatus::kDetermined || edge.edge.known_sign != 0) continue;
    if (edge.edge.type == EdgeType::kBinding ? is_doubted(edge) : !supported[i]) {
      edge.status = EdgeStatus::kUncertain;
    }
  }
}

}  // namespace

size_t PathwayModel::model_count() const {
  size_t count = 1;
  for (const ModelEdge& edge : edges) count = std::max(count, edge.model.value_or(0) + 1);
  return count;
}

std::optional<size_t> PathwayModel::model_of(const ModelPath& path) const {
  if (!path.explains) return std::nullopt;
  const auto open =
      std::ranges::find(path.edges, EdgeStatus::kAmbiguous, [&](uint32_t i) { return edges[i].status; });
  return open == path.edges.end() ? 0 : edges[*open].model;
}

std::vector<GeneList> PathwayModel::genes_of_models() const {
  std::vector<GeneList> genes(model_count());
  for (const ModelEdge& edge : edges) {
    if (edge.model) genes[*edge.model].insert(genes[*edge.model].end(), {edge.edge.source, edge.edge.target});
  }
  for (GeneList& list : genes) sort_unique(list);
  return genes;
}

ParitySystem PathwayModel::equations() const {
  std::vector<PhysicalEdge> physical(edges.size());
  std::ranges::transform(edges, physical.begin(), &ModelEdge::edge);
  ParitySystem system = known_signs(physical);
  for (const ModelPath& path : paths) {
    if (path.explains) system.add({path.edges, path.effect.change > 0});
  }
  return system;
}

PathwayModel describe_solution(const Objective& objective, const Solution& solution,
                               std::span<const double> p_activates) {
  const PathProblem& problem = objective.problem();
  PathwayModel model{.max_length = problem.max_length};
  for (size_t i = 0; i < problem.edges.size(); ++i) {
    const PhysicalEdge& edge = problem.edges[i];
    if (i >= problem.edges_on_paths && edge.type != EdgeType::kBinding) continue;
    model.edges.push_back(
        {.edge = edge,
         .sign = edge.known_sign,
         .p_activates = p_activates[i],
         .status = edge.known_sign == 0 ? EdgeStatus::kAmbiguous : EdgeStatus::kDetermined});
  }
  add_paths(objective, solution, model);

  const ParitySystem system = objective.equations(solution.states);
  for (uint32_t i = 0; i < problem.edges_on_paths; ++i) {
    ModelEdge& edge = model.edges[i];
    const auto direction = objective.direction_of(i);
    const bool turns = direction && solution.open[*direction];
    if (edge.explaining > 0) {
      edge.sign = solution.states[i] == 1 ? -1 : 1;
      edge.edge.directed = !turns;
    }
    if (!solution.open[i] && !turns) {
      edge.status = EdgeStatus::kDetermined;
      edge.sign = solution.states[i] == 1 ? -1 : 1;
    } else if (edge.explaining == 0 || system.is_determined(i)) {
      edge.status = EdgeStatus::kConflicting;
    }
  }
  for (const ModelPath& path : model.paths) {
    // Indirect paths can outvote the factor's own deletion, but that is the better witness.
    ModelEdge& edge = model.edges[path.edges[0]];
    if (path.edges.size() == 1 && !path.explains && edge.edge.known_sign == 0) {
      edge.status = EdgeStatus::kConflicting;
    }
  }
  number_models(model.edges, solution.groups);
  mark_uncertain(model);
  return model;
}

EdgeChange change_between(const std::optional<ModelEdge>& before, const std::optional<ModelEdge>& after,
                          bool is_reversed) {
  const ModelEdge was = before.value_or(ModelEdge());
  const ModelEdge is = after.value_or(ModelEdge());
  if (was.explaining == 0) return is.explaining == 0 ? EdgeChange::kNone : EdgeChange::kAdded;
  if (is.explaining == 0) return EdgeChange::kRemoved;
  const bool is_sure = is.status == EdgeStatus::kDetermined;
  if ((was.status == EdgeStatus::kDetermined) != is_sure) {
    return is_sure ? EdgeChange::kSettled : EdgeChange::kReopened;
  }
  return is_sure && (was.sign != is.sign || is_reversed) ? EdgeChange::kFlipped : EdgeChange::kNone;
}

}  // namespace genelace
