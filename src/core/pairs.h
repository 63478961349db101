// Scored pairs of genes: the currency of every stage from evidence to network.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/genes.h"

namespace genelace {

struct ScoredPair {
  GeneId a;  ///< Less than b.
  GeneId b;
  float score;

  uint64_t key() const { return uint64_t{a} << 32U | b; }
  GeneId other(GeneId gene) const { return gene == a ? b : a; }
  bool operator==(const ScoredPair&) const = default;
};

/// Sorted by genes and free of repeats, unless a comment says "best first".
using ScoredPairs = std::vector<ScoredPair>;

inline ScoredPair scored_pair(GeneId x, GeneId y, float score) {
  return {std::min(x, y), std::max(x, y), score};
}

/// Sorts by genes; of repeated pairs the one with the highest score stays.
void sort_by_genes(ScoredPairs& pairs);
/// Sorts by genes, and the repeats of a pair best first.
void sort_by_genes_keeping_repeats(ScoredPairs& pairs);
/// Descending by score, ties by genes.
void sort_best_first(ScoredPairs& pairs);

/// The entry for the same two genes, or null.
const ScoredPair* find_pair(std::span<const ScoredPair> pairs, const ScoredPair& wanted);
/// For each wanted pair its score in `source`, or `absent`. Both are sorted by genes.
std::vector<float> scores_at(std::span<const ScoredPair> source, std::span<const ScoredPair> wanted,
                             float absent);
ScoredPairs concatenate(std::span<const ScoredPairs> parts);

/// Each gene's `count`-th highest score, or minus infinity if it has fewer pairs.
std::vector<float> nth_best_scores(std::span<const ScoredPair> pairs, size_t gene_count, size_t count);
/// The pairs that are among the best `count` of either gene; ties are kept.
ScoredPairs best_of_each_gene(std::span<const ScoredPair> pairs, size_t gene_count, size_t count);

/// The wanted pairs, sorted by genes, whose first gene is from `begin` up to `end`.
std::span<const ScoredPair> pairs_starting_in(std::span<const ScoredPair> pairs, size_t begin, size_t end);

/// In parallel, calls `visit(gene, pairs)` for each gene that is the first of some pairs.
void for_each_first_gene(std::span<const ScoredPair> pairs,
                         const std::function<void(GeneId, std::span<const ScoredPair>)>& visit);

/// Each gene's sum of positive scores.
std::vector<double> weighted_degrees(std::span<const ScoredPair> links, size_t gene_count);
size_t genes_covered(std::span<const ScoredPair> links, size_t gene_count);

/// The pairs of either list, with their scores added.
ScoredPairs summed(std::span<const ScoredPair> x, std::span<const ScoredPair> y);

}  // namespace genelace
