#include "network/learned/physical_modules.h"
#include "network/learned/term_agreement.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// Genes 10k to 10k + 9 are a module, and the first eight of each are annotated to its term. The last two are
/// linked to different members, and so share no neighbour.
TEST(TermAgreement, DistantGenesAgreeThroughTheirNeighbours) {
  constexpr GeneId kGenes = 400;
  Random random(1);
  ScoredPairs links = random_links(kGenes, 0.01, random);
  for (ScoredPair& link : links) link.score = 0.1F;
  GeneSets sets;
  std::vector<uint8_t> folds;
  for (GeneId gene = 0; gene < kGenes; ++gene) {
    const GeneId place = gene % 10;
    if (place == 0) sets.emplace_back();
    if (place < 8) sets.back().genes.push_back(gene);
    for (GeneId other = 0; other < std::min<GeneId>(place, 8); ++other) {
      if (place < 8 ? random.chance(0.6) : other / 4 == place - 8) {
        links.push_back({gene - place + other, gene, 1});
      }
    }
    folds.push_back(gene % kFolds);
  }
  sort_by_genes(links);
  const Reference terms(sets, kGenes);
  const auto views = gather_views(links, Diffusion(links, kGenes), {&links, 1}, terms.annotated(), 20);
  const TermAgreement agreement(TermCandidates(views, std::vector<double>(kGenes, 1), terms, folds, {}),
                                terms.annotated(), 0, 1);

  const auto [product, cosine] = agreement.between(ScoredPairs{{0, 1, 0}, {8, 9, 0}, {8, 19, 0}});
  EXPECT_THAT(product, ElementsAre(testing::Gt(0.5), testing::Gt(0.5), testing::Lt(0.05)));
  EXPECT_THAT(cosine, ElementsAre(testing::Gt(0.6), testing::Gt(0.6), testing::Lt(0.05)));
  const ScoredPairs best = agreement.most_agreeing(9);
  EXPECT_NE(find_pair(best, {8, 9, 0}), nullptr);
  EXPECT_EQ(find_pair(best, {8, 19, 0}), nullptr);
}

TEST(PhysicalModules, OnlyStrongPhysicalLinksMakeOne) {
  const std::vector<Channel> channels{{"pull-downs", {{0, 1, 6}, {0, 2, 6}, {1, 2, 6}, {3, 4, 1}}, {}, true},
                                      {"genetic", {{5, 6, 6}}}};
  EXPECT_THAT(module_cohesion(channels, ScoredPairs{{0, 1, 0}, {0, 3, 0}, {3, 4, 0}, {5, 6, 0}}, 7),
              ElementsAre(testing::Gt(0.99), 0, testing::Lt(0.1), 0));
}

}  // namespace
}  // namespace genelace
