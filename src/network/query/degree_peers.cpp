#include "network/query/degree_peers.h"

#include <algorithm>

namespace genelace {

DegreePeers::DegreePeers(std::span<const double> degrees, GeneList eligible, size_t count)
    : by_degree_(std::move(eligible)), rank_(degrees.size()), count_(std::min(count, by_degree_.size())) {
  std::ranges::stable_sort(by_degree_, {}, [&](GeneId gene) { return degrees[gene]; });
  for (size_t rank = 0; rank < by_degree_.size(); ++rank) rank_[by_degree_[rank]] = rank;
}

std::span<const GeneId> DegreePeers::of(GeneId gene) const {
  const size_t first = std::clamp(rank_[gene], count_ / 2, by_degree_.size() - (count_ + 1) / 2) - count_ / 2;
  return std::span(by_degree_).subspan(first, count_);
}

GeneList DegreePeers::list_like(const GeneList& genes, Random& random) const {
  // Drawing within fixed strata, and not around each gene, makes the real list one more of the random ones.
  const size_t strata = std::max<size_t>(1, by_degree_.size() / count_);
  std::vector<bool> drawn(rank_.size());
  for (const GeneId gene : genes) {
    const size_t stratum = std::min(strata - 1, rank_[gene] / count_);
    const auto pool =
        std::span(by_degree_).subspan(stratum * count_, stratum + 1 == strata ? std::dynamic_extent : count_);
    GeneId peer = pool[random.below(pool.size())];
    while (drawn[peer]) peer = pool[random.below(pool.size())];
    drawn[peer] = true;
  }
  return members(drawn);
}

}  // namespace genelace
