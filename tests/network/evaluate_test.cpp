#include "network/evaluate/diagnostics.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// The mean, over positive pairs, of the precision among all pairs that score at least as well.
double slow_average_precision(const Reference& standard, const std::function<double(GeneId, GeneId)>& score) {
  std::vector<std::pair<double, bool>> pairs;
  for (const GeneId a : standard.annotated_genes()) {
    for (const GeneId b : standard.annotated_genes()) {
      if (a < b) pairs.emplace_back(score(a, b), standard.is_positive(a, b));
    }
  }
  double sum = 0;
  for (const auto& [cut, positive] : pairs) {
    if (!positive) continue;
    const auto above = [least = cut](const auto& pair) { return pair.first >= least; };
    sum += 1.0 * std::ranges::count_if(pairs, [&](const auto& pair) { return above(pair) && pair.second; }) /
           std::ranges::count_if(pairs, above);
  }
  return sum / standard.positives();
}

TEST(Evaluate, AveragePrecisionsMatchTheDefinition) {
  for (uint64_t seed = 0; seed < 5; ++seed) {
    Random random(seed);
    const Reference standard(random_sets(60, 12, 9, random), 60);
    ScoredPairs links = random_links(60, 0.3, random);
    for (ScoredPair& link : links) {
      link.score = std::ceil(link.score) + (standard.is_positive(link.a, link.b) ? 1 : 0);
    }
    const auto ranking = label_links(links, standard);
    const double found = average_precision(ranking, standard);
    EXPECT_NEAR(found,
                slow_average_precision(
                    standard, [&](GeneId a, GeneId b) { return std::fmax(score_of(links, a, b), 0); }),
                1e-12);

    const auto degrees = weighted_degrees(links, 60);
    EXPECT_NEAR(degree_only_precision(links, standard),
                slow_average_precision(standard, [&](GeneId a, GeneId b) { return degrees[a] * degrees[b]; }),
                0.01);
    const Interval interval = average_precision_interval(ranking, standard, 1);
    EXPECT_TRUE(interval.low < found && found < interval.high);
  }
}

TEST(Evaluate, CurvesAndSetScoresOfASmallCase) {
  const Reference standard(sets_of({{0, 1, 2}, {3, 4}}), 6);
  const auto ranking =
      label_links(ScoredPairs{{0, 1, 5}, {0, 3, 4}, {0, 5, 9}, {1, 2, 3}, {3, 4, 2}}, standard);
  const auto curve = precision_recall_curve(ranking, standard, 2);
  ASSERT_EQ(curve.size(), 2);
  EXPECT_THAT((std::array{curve[0].precision, curve[0].link_recall, curve[0].gene_recall}),
              ElementsAre(0.5, 0.25, 0.6));

  const auto sets = score_sets(ranking, standard);
  EXPECT_DOUBLE_EQ(sets[0].share, 2.0 / 3);
  EXPECT_DOUBLE_EQ(sets[0].average_precision, (1 + 2.0 / 3 + 3.0 / 9) / 3);
  EXPECT_DOUBLE_EQ(sets[1].average_precision, 0.5);
}

TEST(Evaluate, CalibrationGapIgnoresThinBands) {
  std::vector<LabelledLink> ranking(1, {{0, 1, 1.0F}, false});
  for (int i = 0; i < 400; ++i) ranking.push_back({{0, 1, 0.75F}, i % 2 == 0});
  EXPECT_NEAR(calibration_gap(probability_bands(ranking)), 0.25, 1e-9);
}

TEST(Evaluate, EssentialityFollowsCentrality) {
  ScoredPairs links;
  std::vector<bool> essential(400);
  for (GeneId gene = 0; gene < 400; ++gene) {
    if (gene % 2 == 0) links.push_back({gene, gene + 1, gene + 1.0F});
    essential[gene] = gene % 100 < gene / 100 * 10;
  }
  EXPECT_NEAR(essentiality_correlation(links, essential), 1, 1e-9);
}

TEST(Centralities, CountLinksWhenNoScoreIsPositive) {
  EXPECT_THAT(centralities(ScoredPairs{{0, 1, 2}, {0, 2, -1}}, 3), ElementsAre(2, 2, 0));
  EXPECT_THAT(centralities(ScoredPairs{{0, 1, -2}, {0, 2, -1}}, 3), ElementsAre(2, 1, 1));
}

}  // namespace
}  // namespace genelace
