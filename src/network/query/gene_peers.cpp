#include "network/query/gene_peers.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "math/statistics.h"

namespace genelace {

GenePeers::GenePeers(std::span<const std::vector<double>> traits, GeneList eligible, size_t least,
                     const GeneList& listed)
    : stratum_of_(traits[0].size()) {
  constexpr double kEmphasis = 2;
  constexpr double kMostUnusual = 10;
  std::vector<std::vector<double>> scales;
  for (const std::vector<double>& trait : traits) {
    // Ranks would hide a gap between two kinds of genes, and a stratum would then mix them.
    std::vector<double>& scale = scales.emplace_back(trait);
    const double centre = mean(trait);
    const double spread = standard_deviation(trait);
    for (double& place : scale) place = spread > 0 ? (place - centre) / spread : 0;
    double unusual = 0;
    for (const GeneId gene : listed) unusual += scale[gene] / listed.size();
    for (double& place : scale) place *= std::exp(kEmphasis * std::min(std::abs(unusual), kMostUnusual));
  }
  std::vector<GeneList> waiting{std::move(eligible)};
  while (!waiting.empty()) {
    GeneList genes = std::move(waiting.back());
    waiting.pop_back();
    if (genes.size() < 2 * least) {
      std::ranges::sort(genes);
      for (const GeneId gene : genes) stratum_of_[gene] = strata_.size();
      strata_.push_back(std::move(genes));
      continue;
    }
    const auto range_of = [&](const std::vector<double>& scale) {
      const auto [low, high] = std::ranges::minmax(genes, {}, [&](GeneId gene) { return scale[gene]; });
      return std::pair(scale[high] - scale[low], (scale[low] + scale[high]) / 2);
    };
    const std::vector<double>& widest = *std::ranges::max_element(scales, {}, range_of);
    const double middle = range_of(widest).second;
    const size_t below = std::ranges::count_if(genes, [&](GeneId gene) { return widest[gene] < middle; });
    const auto cut =
        genes.begin() + std::clamp(below == 0 ? genes.size() / 2 : below, least, genes.size() - least);
    std::ranges::nth_element(genes, cut, {},
                             [&](GeneId gene) { return std::pair(widest[gene], Random::mix(gene)); });
    waiting.emplace_back(genes.begin(), cut);
    waiting.emplace_back(cut, genes.end());
  }
}

GeneList GenePeers::list_like(const GeneList& genes, Random& random) const {
  std::vector<bool> is_drawn(stratum_of_.size());
  GeneList drawn;
  for (const GeneId gene : genes) {
    GeneId peer = random.pick(of(gene));
    while (is_drawn[peer]) peer = random.pick(of(gene));
    is_drawn[peer] = true;
    drawn.push_back(peer);
  }
  std::ranges::sort(drawn);
  return drawn;
}

}  // namespace genelace
