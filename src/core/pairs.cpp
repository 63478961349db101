#include "core/pairs.h"
#include "core/parallel.h"
#include "core/selection.h"

#include <hwy/contrib/sort/vqsort.h>

#include <bit>
#include <limits>

namespace genelace {
namespace {

constexpr uint32_t kSignBit = 1U << 31U;

/// Maps scores to integers in reverse order, and back: it is its own inverse.
uint32_t reverse_order(uint32_t bits) { return (bits & kSignBit) != 0 ? bits : ~bits & ~kSignBit; }
uint64_t score_key(float score) { return reverse_order(std::bit_cast<uint32_t>(score + 0.0F)); }

ScoredPair from_keys(uint64_t genes, uint64_t score) {
  return {static_cast<GeneId>(genes >> 32U), static_cast<GeneId>(genes),
          std::bit_cast<float>(reverse_order(static_cast<uint32_t>(score)))};
}

void sort_pairs(ScoredPairs& pairs, bool by_genes) {
  std::vector<hwy::uint128_t> keys(pairs.size());
  std::ranges::transform(pairs, keys.begin(), [&](const ScoredPair& pair) {
    return by_genes ? hwy::uint128_t{.lo = score_key(pair.score), .hi = pair.key()}
                    : hwy::uint128_t{.lo = pair.key(), .hi = score_key(pair.score)};
  });
  hwy::Sorter()(keys.data(), keys.size(), hwy::SortAscending());
  std::ranges::transform(keys, pairs.begin(), [&](hwy::uint128_t key) {
    return by_genes ? from_keys(key.hi, key.lo) : from_keys(key.lo, key.hi);
  });
}

}  // namespace

void sort_by_genes(ScoredPairs& pairs) {
  sort_pairs(pairs, true);
  pairs.erase(std::ranges::unique(pairs, {}, &ScoredPair::key).begin(), pairs.end());
}

void sort_by_genes_keeping_repeats(ScoredPairs& pairs) { sort_pairs(pairs, true); }

void sort_best_first(ScoredPairs& pairs) { sort_pairs(pairs, false); }

const ScoredPair* find_pair(std::span<const ScoredPair> pairs, const ScoredPair& wanted) {
  const auto found = std::ranges::lower_bound(pairs, wanted.key(), {}, &ScoredPair::key);
  return found != pairs.end() && found->key() == wanted.key() ? &*found : nullptr;
}

std::vector<float> scores_at(std::span<const ScoredPair> source, std::span<const ScoredPair> wanted,
                             float absent) {
  std::vector<float> scores(wanted.size(), absent);
  auto next = source.begin();
  for (size_t i = 0; i < wanted.size(); ++i) {
    while (next != source.end() && next->key() < wanted[i].key()) ++next;
    if (next != source.end() && next->key() == wanted[i].key()) scores[i] = next->score;
  }
  return scores;
}

ScoredPairs concatenate(std::span<const ScoredPairs> parts) {
  size_t total = 0;
  for (const auto& part : parts) total += part.size();
  ScoredPairs all;
  all.reserve(total);
  for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

std::vector<float> nth_best_scores(std::span<const ScoredPair> pairs, size_t gene_count, size_t count) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  std::vector<float> nth(gene_count, count == 0 ? kInfinity : -kInfinity);
  if (count == 0) return nth;
  std::vector<std::vector<float>> best(gene_count);
  const auto shorten = [&](GeneId gene) {
    keep_largest(std::span(best[gene]), count);
    best[gene].resize(count);
    nth[gene] = std::ranges::min(best[gene]);
  };
  for (const ScoredPair& pair : pairs) {
    for (const GeneId gene : {pair.a, pair.b}) {
      if (pair.score <= nth[gene]) continue;
      best[gene].push_back(pair.score);
      if (best[gene].size() == 3 * count) shorten(gene);
    }
  }
  for (GeneId gene = 0; gene < gene_count; ++gene) {
    if (best[gene].size() >= count) shorten(gene);
  }
  return nth;
}

ScoredPairs best_of_each_gene(std::span<const ScoredPair> pairs, size_t gene_count, size_t count) {
  const std::vector<float> cut = nth_best_scores(pairs, gene_count, count);
  ScoredPairs kept;
  for (const ScoredPair& pair : pairs) {
    if (pair.score >= std::min(cut[pair.a], cut[pair.b])) kept.push_back(pair);
  }
  return kept;
}

std::span<const ScoredPair> pairs_starting_in(std::span<const ScoredPair> pairs, size_t begin, size_t end) {
  return {std::ranges::lower_bound(pairs, begin, {}, &ScoredPair::a),
          std::ranges::lower_bound(pairs, end, {}, &ScoredPair::a)};
}

void for_each_first_gene(std::span<const ScoredPair> pairs,
                         const std::function<void(GeneId, std::span<const ScoredPair>)>& visit) {
  constexpr size_t kGenesInTask = 64;
  parallel_ranges(pairs.empty() ? 0 : pairs.back().a + 1, kGenesInTask, [&](size_t begin, size_t end) {
    for (auto rest = pairs_starting_in(pairs, begin, end); !rest.empty();) {
      const GeneId gene = rest[0].a;
      const size_t count =
          std::ranges::find_if(rest, [&](const ScoredPair& pair) { return pair.a != gene; }) - rest.begin();
      visit(gene, rest.first(count));
      rest = rest.subspan(count);
    }
  });
}

std::vector<double> weighted_degrees(std::span<const ScoredPair> links, size_t gene_count) {
  std::vector<double> degrees(gene_count);
  for (const ScoredPair& link : links) {
    degrees[link.a] += std::max(link.score, 0.0F);
    degrees[link.b] += std::max(link.score, 0.0F);
  }
  return degrees;
}

size_t genes_covered(std::span<const ScoredPair> links, size_t gene_count) {
  std::vector<bool> covered(gene_count);
  for (const ScoredPair& link : links) covered[link.a] = covered[link.b] = true;
  return std::count(covered.begin(), covered.end(), true);
}

ScoredPairs summed(std::span<const ScoredPair> x, std::span<const ScoredPair> y) {
  ScoredPairs sums;
  sums.reserve(x.size() + y.size());
  auto next = x.begin();
  for (const ScoredPair& pair : y) {
    while (next != x.end() && next->key() < pair.key()) sums.push_back(*next++);
    sums.push_back(pair);
    if (next != x.end() && next->key() == pair.key()) sums.back().score += next++->score;
  }
  sums.insert(sums.end(), next, x.end());
  return sums;
}

}  // namespace genelace
