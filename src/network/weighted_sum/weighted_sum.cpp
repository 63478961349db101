#include "network/weighted_sum/weighted_sum.h"

#include <algorithm>
#include <array>

#include "core/best_pairs.h"
#include "core/parallel.h"
#include "network/calibrate/tally.h"

namespace genelace {
namespace {

constexpr uint16_t kLevels = 4096;

std::vector<SumRule> candidate_rules() {
  std::vector<SumRule> rules;
  for (const double threshold : {0.0, 0.5, 1.0, 1.5, 2.0}) {
    for (const double decay : {1.0, 1.5, 2.0, 3.0, 5.0, 8.0, 15.0, 100.0}) {
      rules.push_back({decay, threshold});
    }
  }
  rules.push_back({.naive_bayes = true});
  return rules;
}

/// Calls `visit` with each distinct pair and its scores, best first.
template <typename Visit>
void for_each_stack(ScoredPairs pairs, const Visit& visit) {
  sort_by_genes_keeping_repeats(pairs);
  std::vector<float> scores;
  for (size_t i = 0; i < pairs.size(); ++i) {
    scores.push_back(pairs[i].score);
    if (i + 1 < pairs.size() && pairs[i + 1].key() == pairs[i].key()) continue;
    visit(pairs[i], std::span<const float>(scores));
    scores.clear();
  }
}

/// The labelled pairs by their sum under one rule.
struct RuleCounts {
  std::vector<std::array<uint32_t, 2>> pairs{kLevels};  ///< By level and label.
  std::vector<uint16_t> best_level;

  void add(const ScoredPair& pair, bool positive, float sum) {
    // Sums have no upper bound; this maps them to levels that are finest where most lie.
    const auto level = static_cast<uint16_t>((kLevels - 1) / (1 + sum / 4));
    ++pairs[level][positive ? 1 : 0];
    best_level[pair.a] = std::min(best_level[pair.a], level);
    best_level[pair.b] = std::min(best_level[pair.b], level);
  }
};

double area_of_rule(size_t rule, PerThread<std::vector<RuleCounts>>& counts, const Reference& reference) {
  Tally tally(kLevels);
  std::vector<uint16_t> best_level(reference.gene_count(), kLevels);
  counts.for_each([&](const std::vector<RuleCounts>& local) {
    for (size_t level = 0; level < kLevels; ++level) {
      tally[level].negatives += local[rule].pairs[level][0];
      tally[level].positives += local[rule].pairs[level][1];
    }
    std::ranges::transform(best_level, local[rule].best_level, best_level.begin(), std::ranges::min);
  });
  for (const size_t level : best_level) {
    if (level < kLevels) ++tally[level].new_genes;
  }
  return coverage_area(tally, reference.prior());
}

}  // namespace

float SumRule::operator()(std::span<const float> descending) const {
  double sum = 0;
  for (size_t i = 0; i < descending.size() && descending[i] >= threshold; ++i) {
    sum += i == 0 || naive_bayes ? descending[i] : descending[i] / (decay * i);
  }
  return static_cast<float>(sum);
}

ScoredPairs ScoreStacks::pairs_in_block(size_t block) const {
  ScoredPairs pairs;
  for (const ScoredPairs* source : in_memory_) {
    const auto part = pairs_of_block(*source, block);
    pairs.insert(pairs.end(), part.begin(), part.end());
  }
  for (const LinkList* source : stored_) {
    std::ranges::transform(source->block(block), std::back_inserter(pairs), &Link::pair);
  }
  return pairs;
}

ScoredPairs ScoreStacks::merge(const SumRule& rule, size_t capacity) const {
  const auto sums_in_block = [&](size_t block) {
    ScoredPairs sums;
    for_each_stack(pairs_in_block(block), [&](const ScoredPair& pair, std::span<const float> scores) {
      if (const float sum = rule(scores); sum > 0) sums.push_back({pair.a, pair.b, sum});
    });
    return sums;
  };
  size_t total = 0;
  for (const ScoredPairs* source : in_memory_) total += source->size();
  for (const LinkList* source : stored_) total += source->size();
  if (total <= capacity) return concatenate(parallel_map(block_count(gene_count_), sums_in_block));
  BestPairs best(capacity);
  parallel_for(block_count(gene_count_), [&](size_t block) { best.offer(sums_in_block(block)); });
  return best.take_by_genes();
}

SumRule ScoreStacks::best_rule(const Reference& reference) const {
  const std::vector<SumRule> rules = candidate_rules();
  PerThread<std::vector<RuleCounts>> counts(
      [&] { return std::vector(rules.size(), RuleCounts{.best_level = std::vector(gene_count_, kLevels)}); });
  parallel_for(block_count(gene_count_), [&](size_t block) {
    ScoredPairs labelled = pairs_in_block(block);
    std::erase_if(labelled, [&](const ScoredPair& pair) { return !reference.is_labelled(pair.a, pair.b); });
    std::vector<RuleCounts>& local = counts.local();
    for_each_stack(std::move(labelled), [&](const ScoredPair& pair, std::span<const float> scores) {
      const bool positive = reference.is_positive(pair.a, pair.b);
      for (size_t i = 0; i < rules.size(); ++i) {
        if (const float sum = rules[i](scores); sum > 0) local[i].add(pair, positive, sum);
      }
    });
  });
  const auto areas = parallel_map(rules.size(), [&](size_t i) { return area_of_rule(i, counts, reference); });
  return rules[std::ranges::max_element(areas) - areas.begin()];
}

}  // namespace genelace
