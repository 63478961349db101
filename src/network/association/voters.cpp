#include "network/association/voters.h"

#include <algorithm>

#include "core/parallel.h"
#include "math/statistics.h"

namespace genelace {

Voters choose_voters(std::span<const ScoredPair> similarities, const std::vector<bool>& annotated,
                     size_t count) {
  constexpr size_t kGenesInTask = 64;
  const Graph graph(similarities, annotated.size());
  Voters voters(graph.size());
  std::vector<double> totals(graph.size());
  parallel_ranges(graph.size(), kGenesInTask, [&](size_t begin, size_t end) {
    std::vector<Neighbour> kept;
    for (size_t gene = begin; gene < end; ++gene) {
      kept.clear();
      std::ranges::copy_if(graph[gene], std::back_inserter(kept),
                           [&](auto& other) { return annotated[other.gene]; });
      const float floor = keep_heaviest(kept, count);
      for (Neighbour& voter : kept) totals[gene] += voter.weight -= floor;
      std::erase_if(kept, [](const Neighbour& voter) { return voter.weight <= 0; });
      voters[gene] = kept;
    }
  });
  std::vector<double> positive_totals = totals;
  std::erase(positive_totals, 0);
  const double usual = quantile(positive_totals, 0.5);
  for (auto& of_gene : voters) {
    for (Neighbour& voter : of_gene) voter.weight /= (usual + totals[voter.gene]) / 2;
  }
  return voters;
}

std::vector<Voters> gather_views(std::span<const ScoredPair> links, const Diffusion& diffusion,
                                 std::span<const ScoredPairs> channels, const std::vector<bool>& annotated,
                                 size_t count) {
  std::vector<Voters> views(kBroadViews);
  ScoredPairs of_all_channels;
  for (const ScoredPairs& channel : channels) {
    const ScoredPairs near =
        Diffusion(channel, annotated.size(), kChannelDiffusion).nearest(count / 2 + 1, annotated);
    views.push_back(choose_voters(near, annotated, count / 2));
    of_all_channels = summed(of_all_channels, near);
  }
  views[0] = choose_voters(links, annotated, count);
  views[1] = choose_voters(diffusion.nearest(count + 1, annotated), annotated, count);
  views[2] = choose_voters(of_all_channels, annotated, count);
  return views;
}

}  // namespace genelace
