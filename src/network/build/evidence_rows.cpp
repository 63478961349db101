#include "network/build/evidence_rows.h"

#include <algorithm>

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

EvidenceRows::EvidenceRows(const Build& build)
    : build_(&build),
      best_links_(
          parallel_map(build.sets.size(), [&](size_t i) { return best_links_of(build.sets[i], build); })) {}

std::vector<EvidenceRow> EvidenceRows::of_block(size_t block) const {
  const auto network = pairs_of_block(build_->network.links, block);
  std::vector<EvidenceRow> rows;
  for (uint32_t set = 0; set < build_->sets.size(); ++set) {
    const auto best = pairs_of_block(best_links_[set], block);
    for (const Link& link : build_->sets[set].links.block(block)) {
      const bool among_best = find_pair(best, link.pair) != nullptr;
      if (among_best || find_pair(network, link.pair)) {
        rows.push_back({link.pair, link.raw_score, set, among_best ? 1U : 0U});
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
  return kept;
}

}  // namespace genelace
