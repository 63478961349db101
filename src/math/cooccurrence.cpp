#include "math/cooccurrence.h"

#include <utility>

#include "core/best_pairs.h"
#include "core/gene_sets.h"
#include "core/parallel.h"
#include "math/distributions.h"

namespace genelace {

ScoredPairs score_cooccurrences(std::span<const GeneList> groups, std::span<const double> weights,
                                size_t gene_count, size_t max_pairs, const CooccurrenceScore& score) {
  constexpr size_t kGenesInTask = 32;
  const auto groups_of = groups_of_genes(groups, gene_count);
  PerThread<std::vector<double>> totals([&] { return std::vector<double>(gene_count); });
  BestPairs best(max_pairs);
  parallel_ranges(gene_count, kGenesInTask, [&](size_t begin, size_t end) {
    std::vector<double>& shared = totals.local();
    ScoredPairs pairs;
    for (GeneId gene = begin; gene < end; ++gene) {
      pairs.clear();
      for (const uint32_t group : groups_of[gene]) {
        for (auto other = groups[group].rbegin(); *other != gene; ++other) {
          if (shared[*other] == 0) pairs.push_back({gene, *other, 0});
          shared[*other] += weights[group];
        }
      }
      for (ScoredPair& pair : pairs) pair.score = score(gene, pair.b, std::exchange(shared[pair.b], 0));
      std::erase_if(pairs, [](const ScoredPair& pair) { return !(pair.score > 0); });
      best.offer(pairs);
    }
  });
  return best.take_by_genes();
}

ScoredPairs hypergeometric_cooccurrences(std::span<const GeneList> groups, std::span<const double> weights,
                                         size_t gene_count, size_t max_pairs) {
  std::vector<double> occurrences(gene_count);
  double total = 0;
  for (size_t group = 0; group < groups.size(); ++group) {
    for (const GeneId gene : groups[group]) occurrences[gene] += weights[group];
    total += weights[group];
  }
  const Hypergeometric overlap(static_cast<size_t>(std::ceil(total)));
  return score_cooccurrences(groups, weights, gene_count, max_pairs, [&](GeneId a, GeneId b, double shared) {
    return overlap.weighted_minus_log_p(shared, occurrences[a], occurrences[b]);
  });
}

}  // namespace genelace
