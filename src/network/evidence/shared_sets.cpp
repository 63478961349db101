#include "network/evidence/shared_sets.h"

#include <algorithm>
#include <cmath>

#include "core/gene_sets.h"
#include "math/cooccurrence.h"
#include "network/evidence/limits.h"

namespace genelace {
namespace {

constexpr size_t kLargestGroup = 1000;

/// Drops the papers that do not count, and gives the rest a weight of `focused` / n, up to 1.
std::vector<double> weigh_papers(std::vector<GeneList>& papers, double focused) {
  std::erase_if(papers, [](const GeneList& genes) { return genes.empty() || genes.size() > kLargestGroup; });
  // Weights are then summed in one order, however the papers came.
  std::ranges::sort(papers, {}, &GeneList::size);
  std::vector<double> weights;
  weights.reserve(papers.size());
  for (const GeneList& genes : papers) weights.push_back(std::min(1.0, focused / genes.size()));
  return weights;
}

}  // namespace

ScoredPairs score_cocitation(std::vector<GeneList> papers, size_t gene_count) {
  constexpr double kFocusedPaper = 10;
  const std::vector<double> weights = weigh_papers(papers, kFocusedPaper);
  return hypergeometric_cooccurrences(papers, weights, gene_count, max_pairs_of_set(gene_count));
}

ScoredPairs score_shared_papers(std::vector<GeneList> papers, size_t gene_count) {
  constexpr double kPower = 0.15;
  const std::vector<double> weights = weigh_papers(papers, 1);
  std::vector<double> totals(gene_count);
  for (size_t i = 0; i < papers.size(); ++i) {
    for (const GeneId gene : papers[i]) totals[gene] += weights[i];
  }
  for (double& total : totals) total = std::pow(total, kPower);
  ScoredPairs pairs = score_cooccurrences(
      papers, weights, gene_count, max_pairs_of_set(gene_count),
      [&](GeneId a, GeneId b, double shared) { return shared / (totals[a] * totals[b]); });
  for (ScoredPair& pair : pairs) pair.score = std::log(pair.score);
  return pairs;
}

ScoredPairs score_shared_sets(std::vector<GeneList> sets, size_t gene_count) {
  GeneList members;
  for (const GeneList& genes : sets) members.insert(members.end(), genes.begin(), genes.end());
  sort_unique(members);
  std::erase_if(sets, [&](const GeneList& genes) {
    return genes.empty() || genes.size() > kLargestGroup || genes.size() == members.size();
  });
  std::vector<double> weights;
  weights.reserve(sets.size());
  for (const GeneList& genes : sets) weights.push_back(std::log(1.0 * members.size() / genes.size()));
  return score_cooccurrences(sets, weights, gene_count, max_pairs_of_set(gene_count),
                             [](GeneId, GeneId, double rarity) { return rarity; });
}

}  // namespace genelace
