#include "network/query/groups.h"

#include "network/reference/reference.h"
#include "support/testing.h"

namespace genelace {
namespace {

TEST(Enrichment, MatchesACaseWorkedByHand) {
  // Ten background genes and three terms that can be tested; gene 10 is outside.
  std::vector<bool> background(11, true);
  background[10] = false;
  const Enrichment enrichment(sets_of({{0, 1, 2, 10}, {0, 1, 5, 6, 7}, {8, 9}, {3, 10}, {4}}), background);
  const auto found = enrichment.of(GeneList{0, 1, 2, 10}, 1);
  ASSERT_EQ(found.size(), 2);
  EXPECT_NEAR(found[0].p_value, 1.0 / 120, 1e-12);
  EXPECT_NEAR(found[0].fdr, 3.0 / 120, 1e-12);
  EXPECT_NEAR(found[0].fold, 10.0 / 3, 1e-12);
  EXPECT_NEAR(found[1].fdr, 0.5 * 3 / 2, 1e-12);
  EXPECT_EQ(enrichment.of(GeneList{0, 1, 2}, 0.05).size(), 1);
}

TEST(Enrichment, RandomListsOfAnnotatedGenesAreSeldomEnriched) {
  // Half of the genes have no term, and the others share a root.
  Random random(1);
  GeneSets terms = random_sets(500, 200, 300, random);
  terms.push_back({"root", "", all_genes(500)});
  const Enrichment enrichment(terms, std::vector<bool>(1000, true));
  GeneList annotated = all_genes(500);
  size_t false_lists = 0;
  for (int trial = 0; trial < 200; ++trial) {
    random.shuffle(annotated);
    false_lists += enrichment.of(std::span(annotated).first(40), 0.05).empty() ? 0 : 1;
  }
  EXPECT_LE(false_lists, 15);
}

TEST(Groups, SuggestForUnknownMembersAndExposeMisfits) {
  GeneSets terms = sets_of({{0, 1, 2, 3}, {4}});
  for (GeneId gene = 50; gene < 100; ++gene) terms[1].genes.push_back(gene);
  const GroupMeaning meaning =
      interpret_group(GeneList{0, 1, 2, 3, 4, 5}, {terms, std::vector<bool>(100, true)},
                      Reference(terms, 100).annotated(), 0.05);
  EXPECT_EQ(meaning.terms.at(0).term, 0);
  EXPECT_THAT(meaning.misfits, ElementsAre(4));
  EXPECT_THAT(meaning.unknown, ElementsAre(5));
}

TEST(Groups, TwoBridgedCliquesAreTwoGroupsAndTwoModules) {
  Random random(1);
  ScoredPairs links = random_links(10, 1, random);
  std::erase_if(links, [](const ScoredPair& link) { return link.a / 5 != link.b / 5; });
  links.push_back({4, 5, 0.1F});
  const Graph graph(links, 11);
  EXPECT_THAT(find_modules(graph), testing::UnorderedElementsAreArray(member_lists(block_sets(10, 5))));
  EXPECT_EQ(distinct_groups(graph).size(), 2);
  EXPECT_THAT(group_around(graph, 4).members, ElementsAre(0, 1, 2, 3, 4, 5));
}

}  // namespace
}  // namespace genelace
