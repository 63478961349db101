#include <cmath>

#include "network/evidence/gene_mentions.h"
#include "network/evidence/interactions.h"
#include "network/evidence/orthologs.h"
#include "network/evidence/profiles.h"
#include "network/evidence/shared_sets.h"
#include "support/testing.h"

namespace genelace {
namespace {

TEST(Interactions, ScoreByTheHypergeometricTail) {
  // Five observations: gene 0 has three and gene 1 two, both with gene 0. C(3,2) / C(5,2) = 0.3.
  const ScoredPairs scores = score_interactions({{0, 1, 2}, {0, 2, 1}, {3, 4, 1}, {5, 6, 1}}, 7);
  EXPECT_NEAR(score_of(scores, 0, 1), -std::log(0.3), 1e-6);
  EXPECT_NEAR(score_of(scores, 3, 4), std::log(5), 1e-6);
}

TEST(Purifications, LinkPreysToEachOther) {
  const ScoredPairs scores =
      score_purifications(std::vector<GeneList>{{0, 1, 2}, {1, 2, 3}, {3, 4}, {4, 5}}, 6);
  EXPECT_NEAR(score_of(scores, 1, 2), std::log(6), 1e-6);
  EXPECT_NEAR(score_of(scores, 1, 3), -std::log(5.0 / 6), 1e-6);
  EXPECT_TRUE(is_missing(score_of(scores, 0, 3)));
}

TEST(SharedPartners, LinkGenesThatNeverInteract) {
  const ScoredPairs scores =
      score_shared_partners(ScoredPairs{{0, 2, 1}, {0, 3, 1}, {1, 2, 1}, {1, 3, 1}, {4, 5, 1}}, 6);
  ASSERT_EQ(scores.size(), 2);
  EXPECT_NEAR(score_of(scores, 0, 1), std::log(15), 1e-6);
}

TEST(Cocitation, DiscountsLongLists) {
  std::vector<GeneList> papers(8, {30});
  papers.push_back({40, 41});
  papers.insert(papers.end(), 2, block_sets(20, 20)[0].genes);  // Half a paper each.
  const ScoredPairs scores = score_cocitation(papers, 42);
  EXPECT_NEAR(score_of(scores, 40, 41), std::log(10), 1e-6);
  EXPECT_NEAR(score_of(scores, 0, 1), std::log(10), 1e-6);
}

TEST(SharedPapers, CountByTheirFocusAndHardlyByFame) {
  std::vector<GeneList> papers(31, {0});
  papers.insert(papers.end(), {{0, 1}, {0, 1}, {2, 3, 4, 5}});
  const ScoredPairs scores = score_shared_papers(papers, 6);
  EXPECT_NEAR(score_of(scores, 0, 1), -0.15 * std::log(32), 1e-6);
  EXPECT_NEAR(score_of(scores, 2, 3), std::log(0.25) - 0.3 * std::log(0.25), 1e-6);
  EXPECT_EQ(scores.size(), 7);
}

TEST(SharedSets, AddUpTheirRarity) {
  const ScoredPairs scores = score_shared_sets({{0, 1}, {0, 1, 2, 3}, {4, 5, 6, 7}}, 9);
  EXPECT_NEAR(score_of(scores, 0, 1), std::log(4) + std::log(2), 1e-6);
  EXPECT_NEAR(score_of(scores, 0, 2), std::log(2), 1e-6);
}

TEST(Profiles, KeepSignificantPositiveCorrelations) {
  const Matrix profiles{
      {0, 1, 2}, std::vector<std::string>(6), {1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 6, 5, 6, 5, 4, 3, 2, 1}};
  const ScoredPairs scores = score_profiles(profiles);
  ASSERT_EQ(scores.size(), 1);
  EXPECT_NEAR(score_of(scores, 0, 1), 16.5 / 17.5, 1e-6);
}

TEST(Orthologs, ShareALinkAmongParalogues) {
  const std::vector<GeneList> orthologs{{0}, {1}, {2, 3, 4, 5}, {}};
  const ScoredPairs pairs = transfer_links({{0, 1, 900}, {1, 2, 700}, {0, 3, 400}}, orthologs);
  ASSERT_EQ(pairs.size(), 5);
  EXPECT_FLOAT_EQ(score_of(pairs, 0, 1), 1);
  EXPECT_FLOAT_EQ(score_of(pairs, 1, 4), 1.0F / 3);
}

TEST(GeneMentions, MatchWholeDistinctiveNames) {
  const GeneIndex genes({{"YA01", "CDC2", {"END", "TWIN1", "L3"}},
                         {"YB01", "CDC28", {"TWIN1", "SRM5"}},
                         {"YB01-A", "ARG5,6"},
                         {"YD01", "recA"},
                         {"YE01", "CAT"}});
  const GeneMentions mentions(genes);
  EXPECT_THAT(mentions.find("Cdc28p binds (cdc2-1)."), ElementsAre(0, 1));
  EXPECT_THAT(mentions.find("srm5\u0394 and recA"), ElementsAre(1, 3));
  EXPECT_THAT(mentions.find("YB01-A"), ElementsAre(2));
  EXPECT_THAT(mentions.find("ARG5,6"), ElementsAre(2));
  EXPECT_THAT(mentions.find("In the END, a CAT, TWIN1, L3, CDC281, xCDC2 and RECA"), IsEmpty());
}

}  // namespace
}  // namespace genelace
