#include "pathways/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/error.h"

namespace genelace {
namespace {

/// Renumbers the edges so that those on paths come first.
void put_used_edges_first(PathProblem& problem) {
  std::vector<bool> used(problem.edges.size());
  for (const CandidatePath& path : problem.paths) {
    for (const Step& step : path.steps) used[step.edge] = true;
  }
  problem.edges_on_paths = std::count(used.begin(), used.end(), true);
  std::vector<uint32_t> places(used.size());
  std::vector<PhysicalEdge> edges(used.size());
  for (size_t i = 0, next_used = 0, next_unused = problem.edges_on_paths; i < used.size(); ++i) {
    places[i] = used[i] ? next_used++ : next_unused++;
    edges[places[i]] = problem.edges[i];
  }
  problem.edges = std::move(edges);
  for (CandidatePath& path : problem.paths) {
    for (Step& step : path.steps) step.edge = places[step.edge];
  }
}

}  // namespace

PathWalker::PathWalker(std::span<const PhysicalEdge> edges, const Knockouts& knockouts, size_t max_length)
    : arcs_(knockouts.gene_count()), knockouts_(&knockouts), max_length_(max_length) {
  for (const EdgeType type : {EdgeType::kBinding, EdgeType::kProtein}) {
    for (uint32_t i = 0; i < edges.size(); ++i) {
      if (edges[i].type != type) continue;
      arcs_[edges[i].source].push_back({edges[i].target, {i, false}, type == EdgeType::kBinding});
      if (!edges[i].directed) arcs_[edges[i].target].push_back({edges[i].source, {i, true}, false});
    }
  }
}

bool PathWalker::walk(GeneId from, const Visitor& visit) {
  GeneList genes{from};
  std::vector<size_t> next_arcs{0};
  Steps steps(1);
  while (!genes.empty()) {
    const std::vector<Arc>& arcs = arcs_[genes.back()];
    const bool is_last_step = genes.size() == max_length_;
    if (next_arcs.back() == arcs.size() || (is_last_step && !arcs[next_arcs.back()].binding)) {
      genes.pop_back();
      next_arcs.pop_back();
      steps.pop_back();
      continue;
    }
    if (budget_ == 0) return false;
    --budget_;
    const Arc& arc = arcs[next_arcs.back()++];
    if (std::ranges::find(genes, arc.to) != genes.end()) continue;
    steps.back() = arc.step;
    const auto refutes = [&](GeneId inner) {
      return knockouts_->response(inner, arc.to) == Response::kUnchanged;
    };
    if (arc.binding && std::none_of(genes.begin() + 1, genes.end(), refutes)) visit(arc.to, steps);
    if (is_last_step) continue;
    genes.push_back(arc.to);
    next_arcs.push_back(0);
    steps.emplace_back();
  }
  return true;
}

std::vector<uint32_t> edges_of(const Steps& steps) {
  std::vector<uint32_t> edges(steps.size());
  std::ranges::transform(steps, edges.begin(), &Step::edge);
  return edges;
}

Parity PathProblem::parity_of(const CandidatePath& path) const {
  // Losing an activator lowers the gene, so a rise takes an odd number of repressions.
  return {edges_of(path.steps), effects[path.effect].change > 0};
}

std::span<const CandidatePath> PathProblem::paths_of(uint32_t effect) const {
  const auto range = std::ranges::equal_range(paths, effect, {}, &CandidatePath::effect);
  return {range.begin(), range.end()};
}

GeneList PathProblem::genes_of(const CandidatePath& path) const {
  GeneList genes{effects[path.effect].deleted};
  for (const auto& [edge, backward] : path.steps) {
    genes.push_back(backward ? edges[edge].source : edges[edge].target);
  }
  return genes;
}

PathProblem find_paths(std::vector<PhysicalEdge> edges, const Knockouts& knockouts,
                       const PathLimits& limits) {
  PathProblem problem{.edges = std::move(edges), .max_length = limits.max_length};
  PathWalker walker(problem.edges, knockouts, limits.max_length);
  size_t count = 0;
  for (const GeneId deleted : knockouts.deleted_genes()) {
    std::map<GeneId, std::vector<Steps>> found;
    const bool finished = walker.walk(deleted, [&](GeneId gene, const Steps& steps) {
      if (change_of(knockouts.response(deleted, gene)) == 0) return;
      if (++count > limits.max_paths) {
        throw Error(
            fmt::format("there are more than {} candidate paths of up to {} edges; in [pathways], lower "
                        "`max_length` or raise `max_paths`",
                        limits.max_paths, limits.max_length));
      }
      found[gene].push_back(steps);
    });
    if (!finished) {
      throw Error(fmt::format(
          "the network has too many walks of {} edges to search; in [pathways], lower `max_length`",
          limits.max_length));
    }
    const std::span<const Effect> effects = knockouts.effects_of(deleted);
    for (auto& [gene, routes] : found) {
      const uint32_t effect = problem.effects.size();
      problem.effects.push_back(*std::ranges::lower_bound(effects, gene, {}, &Effect::gene));
      for (Steps& steps : routes) problem.paths.push_back({effect, std::move(steps)});
    }
  }
  put_used_edges_first(problem);
  return problem;
}

}  // namespace genelace
