#include "pathways/chance.h"

#include <algorithm>
#include "core/gene_sets.h"
#include "core/parallel.h"
#include "core/random.h"

namespace genelace {

Explained explained_by(const PathwayModel& model) {
  std::vector<std::pair<GeneId, GeneId>> effects;
  for (const ModelPath& path : model.paths) {
    if (path.explains) effects.emplace_back(path.effect.deleted, path.effect.gene);
  }
  sort_unique(effects);
  const auto is_determined = [](const ModelEdge& edge) {
    return edge.paths > 0 &&
           (edge.status == EdgeStatus::kDetermined || edge.status == EdgeStatus::kUncertain);
  };
  return {effects.size(), static_cast<size_t>(std::ranges::count_if(model.edges, is_determined))};
}

ChanceBaseline chance_baseline(const PathwayModel& observed, const std::vector<PhysicalEdge>& edges,
                               const Knockouts& knockouts, const PathSolver& solve, size_t permutations,
                               uint64_t seed) {
  const std::vector<Explained> shuffled = parallel_map(permutations, [&](size_t i) {
    Random random(seed, i);
    const PathProblem problem =
        find_paths(edges, knockouts.shuffled(random), {observed.max_length, SIZE_MAX});
    if (problem.paths.empty()) return Explained();
    const Objective objective(problem);
    return explained_by(
        describe_solution(objective, solve(objective), std::vector<double>(problem.edges.size(), kMissing)));
  });
  const size_t real = explained_by(observed).effects;
  ChanceBaseline chance{permutations};
  for (const auto& [effects, determined] : shuffled) {
    chance.effects += 1.0 * effects / permutations;
    chance.determined_edges += 1.0 * determined / permutations;
  }
  chance.p_value =
      (1.0 + std::ranges::count_if(shuffled, [&](const Explained& other) { return other.effects >= real; })) /
      (1 + permutations);
  return chance;
}

}  // namespace genelace
