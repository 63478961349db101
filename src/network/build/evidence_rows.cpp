#include "network/build/evidence_rows.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/best_pairs.h"
#include "core/parallel.h"
#include "network/association/links.h"

namespace genelace {
namespace {

constexpr size_t kBestRowsPerGene = 200;
constexpr size_t kMostSetsOfLink = 50;

ScoredPairs best_links_of(const DataSet& set, const Build& build) {
  const size_t genes = build.genes.size();
  ScoredPairs best = strongest_links(set.links.pairs(), genes,
                                     std::clamp<size_t>(kBestRowsPerGene / build.sets.size(), 3, 30));
  BestPairs share(kBestRowsPerGene * std::max<size_t>(genes, 1000) / build.sets.size());
  share.offer(best);
  return share.take_by_genes();
}

}  // namespace

float as_written(float value, int decimals) {
  constexpr std::array kScales{1.0, 1e1, 1e2, 1e3, 1e4, 1e5};
  return static_cast<float>(std::nearbyint(value * kScales.at(decimals)) / kScales.at(decimals));
}

EvidenceRows::EvidenceRows(const Build& build)
    : build_(&build),
      best_links_(
          parallel_map(build.sets.size(), [&](size_t i) { return best_links_of(build.sets[i], build); })) {}

std::vector<EvidenceRow> EvidenceRows::of_block(size_t block) const {
  const auto network = pairs_of_block(build_->network.links, block);
  std::vector<EvidenceRow> rows;
  for (uint32_t set = 0; set < build_->sets.size(); ++set) {
    const auto best = pairs_of_block(best_links_[set], block);
    const std::vector<Link> links = build_->sets[set].links.block(block);
    ScoredPairs pairs(links.size());
    std::ranges::transform(links, pairs.begin(), &Link::pair);
    const std::vector<float> in_best = scores_at(best, pairs, kMissing);
    const std::vector<float> in_network = scores_at(network, pairs, kMissing);
    for (size_t i = 0; i < links.size(); ++i) {
      const bool among_best = !is_missing(in_best[i]);
      if (among_best || !is_missing(in_network[i])) {
        rows.push_back({pairs[i], links[i].raw_score, set, among_best ? 1U : 0U});
      }
    }
  }
  sort_evidence(rows);
  std::vector<EvidenceRow> kept;
  for (size_t i = 0; i < rows.size(); ++i) {
    const bool is_surplus =
        i >= kMostSetsOfLink && rows[i - kMostSetsOfLink].link.key() == rows[i].link.key();
    if (rows[i].among_best != 0 || !is_surplus) kept.push_back(rows[i]);
  }
  for (EvidenceRow& row : kept) row.link.score = as_written(row.link.score, 3);
  return kept;
}

}  // namespace genelace
