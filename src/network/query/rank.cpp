#include "network/query/rank.h"

#include "network/association/links.h"
#include "network/query/evidence_sums.h"

namespace genelace {
namespace {

WeightedLinks links_for(const Result& result, const RankOptions& options) {
  const bool is_sum = options.method == RankMethod::kSum;
  if (options.without.empty()) {
    return is_sum ? WeightedLinks{result.network().links} : balanced_for_ranking(result.weighted_links());
  }
  ScoredPairs sums = summed_evidence_without(result, options.without);
  if (is_sum) return {std::move(sums)};
  return {.experiments = sharpened_links(sums, result.genes().size())};
}

}  // namespace

Ranker::Ranker(const Result& result, const RankOptions& options)
    : gene_count_(result.genes().size()),
      links_(links_for(result, options)),
      ranking_(links_.network, links_.experiments, gene_count_) {}

std::vector<Candidate> Ranker::candidates(const GeneList& seeds, const GeneList& excluded) const {
  return list_candidates(ranking_.scores(seeds), links_.network.empty() ? links_.experiments : links_.network,
                         membership(seeds, gene_count_), membership(excluded, gene_count_));
}

}  // namespace genelace
