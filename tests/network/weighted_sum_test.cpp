#include "network/weighted_sum/weighted_sum.h"

#include <cmath>

#include "network/weighted_sum/network.h"
#include "support/testing.h"

namespace genelace {
namespace {

TEST(WeightedSum, FollowsTheFormula) {
  const std::vector<float> scores{4, 3, 2, 0.5};
  EXPECT_FLOAT_EQ((SumRule{2, 1})(scores), 4 + 3.0F / 2 + 2.0F / 4);
  EXPECT_FLOAT_EQ((SumRule{.naive_bayes = true})(scores), 9.5);
  EXPECT_FLOAT_EQ((SumRule{1, 5})(scores), 0);
}

ScoreStacks stacks_of(std::initializer_list<const ScoredPairs*> sources, size_t genes) {
  ScoreStacks stacks(genes);
  for (const ScoredPairs* source : sources) stacks.add(*source);
  return stacks;
}

TEST(WeightedSum, MergingMatchesAMapOfPairs) {
  Random random(1);
  const std::array sources{random_links(150, 0.2, random), random_links(150, 0.3, random),
                           random_links(150, 0.1, random)};
  std::map<std::pair<GeneId, GeneId>, std::vector<float>> stacks;
  for (const ScoredPair& link : concatenate(sources)) stacks[{link.a, link.b}].push_back(link.score);
  const SumRule rule{1.5, 1};
  ScoredPairs expected;
  for (auto& [genes, scores] : stacks) {
    std::ranges::sort(scores, std::greater());
    if (rule(scores) > 0) expected.push_back({genes.first, genes.second, rule(scores)});
  }
  EXPECT_EQ(stacks_of({&sources.at(0), &sources.at(1), &sources.at(2)}, 150).merge(rule), expected);

  std::vector<Link> links;
  for (const ScoredPair& pair : sources[2]) links.push_back({pair});
  const LinkList stored(links);
  ScoreStacks mixed = stacks_of({&sources.at(0), &sources.at(1)}, 150);
  mixed.add(stored);
  sort_best_first(expected);
  expected.resize(100);
  sort_by_genes(expected);
  EXPECT_EQ(mixed.merge(rule, 100), expected);
}

TEST(WeightedSum, TheSearchDiscountsCopiesButNotIndependentSets) {
  Random random(2);
  const Reference reference(block_sets(400, 20), 400);
  const auto screen = [&](double true_rate, double false_rate) {
    ScoredPairs links = random_links(400, 1, random);
    std::erase_if(links, [&](auto& link) {
      return !random.chance(reference.is_positive(link.a, link.b) ? true_rate : false_rate);
    });
    for (ScoredPair& link : links) link.score = std::log(true_rate / false_rate);
    return links;
  };
  const std::array weak{screen(0.4, 0.1), screen(0.4, 0.1), screen(0.4, 0.1)};
  const ScoredPairs strong = screen(0.05, 0.005);
  const std::vector<float> three_weak(3, weak[0][0].score);
  EXPECT_LT(stacks_of({&strong, &weak.at(0), &weak.at(0), &weak.at(0)}, 400).best_rule(reference)(three_weak),
            strong[0].score);
  EXPECT_GT(stacks_of({&strong, &weak.at(0), &weak.at(1), &weak.at(2)}, 400).best_rule(reference)(three_weak),
            strong[0].score);
}

TEST(SelectLinks, KeepsEachGenesBestAtItsTrueScore) {
  const ScoredPairs candidates{{0, 1, 5}, {0, 2, 4}, {0, 3, 0.2F}, {1, 2, 3}, {1, 3, 0.1F}};
  EXPECT_EQ(select_links(candidates, 4, {.best_links = 1}),
            (ScoredPairs{{0, 1, 5}, {0, 2, 4}, {0, 3, 0.2F}, {1, 2, 3}}));
  EXPECT_EQ(select_links(candidates, 4, {.best_links = 0}).size(), 3);
  EXPECT_EQ(select_links(candidates, 4, {.links_per_gene = 1, .min_score = 0}).size(), 4);
}

}  // namespace
}  // namespace genelace
