#include "core/best_pairs.h"
#include "core/error.h"
#include "core/gene_sets.h"
#include "core/parallel.h"
#include "support/testing.h"

namespace genelace {
namespace {

TEST(StringPool, NumbersStringsAsAMapWould) {
  Random random(1);
  StringPool pool;
  std::map<std::string, unsigned> numbers;
  for (size_t i = 0; i < 5000; ++i) {
    const std::string text = std::to_string(random.below(2000));
    EXPECT_EQ(pool.find(text).has_value(), numbers.contains(text));
    EXPECT_EQ(pool.id(text), numbers.try_emplace(text, numbers.size()).first->second);
  }
}

using enum NameMatch::Kind;

TEST(GeneIndex, RanksClaimsToAName) {
  const std::vector<Gene> dubious{{"YD"}};
  const GeneIndex genes({{"YB", "ARG5,6", {"SHARED", "Cox4", "S01"}}, {"YA", "COX4", {"SHARED", "OLD"}}},
                        dubious);
  EXPECT_EQ(genes[0].name, "YA");
  for (const char* name : {"YA", "ya", "COX4", "Cox4", "old", "4932.YA"}) {
    EXPECT_TRUE(genes.find(name).found() && genes.find(name).gene == 0) << name;
  }
  EXPECT_EQ(genes.find("arg5,6").gene, 1);
  EXPECT_EQ(genes.find("SGD:S01").gene, 1);
  EXPECT_EQ(genes.find("SHARED").kind, kAmbiguous);
  EXPECT_EQ(genes.find("YD").kind, kOutside);
  EXPECT_EQ(genes.find("X.YA").kind, kUnknown);
}

TEST(GeneIndex, CaseTellsTwoSymbolsApartOnlyWhenItMust) {
  const GeneIndex genes(std::vector<Gene>{{"CG1", "Dl"}, {"CG2", "dl"}});
  EXPECT_EQ(genes.find("Dl").gene, 0);
  EXPECT_EQ(genes.find("dl").gene, 1);
  EXPECT_EQ(genes.find("DL").kind, kAmbiguous);
}

TEST(Pairs, SortingByGenesKeepsTheBestRepeat) {
  ScoredPairs pairs{{1, 2, -3}, {0, 5, 1}, {1, 2, -1}, {0, 5, 2}, {0, 1, 0}};
  sort_by_genes(pairs);
  EXPECT_EQ(pairs, (ScoredPairs{{0, 1, 0}, {0, 5, 2}, {1, 2, -1}}));
  sort_best_first(pairs);
  EXPECT_EQ(pairs, (ScoredPairs{{0, 5, 2}, {0, 1, 0}, {1, 2, -1}}));
}

TEST(Pairs, BestOfEachGeneMatchesCounting) {
  Random random(1);
  const ScoredPairs links = random_links(40, 0.4, random);
  ScoredPairs expected;
  for (const ScoredPair& link : links) {
    const auto better = [&](GeneId gene) {
      return std::ranges::count_if(links, [&](auto& other) {
        return (other.a == gene || other.b == gene) && other.score > link.score;
      });
    };
    if (std::min(better(link.a), better(link.b)) < 3) expected.push_back(link);
  }
  EXPECT_EQ(best_of_each_gene(links, 40, 3), expected);
}

TEST(BestPairs, KeepsTheSamePairsInAnyOrderDespiteTies) {
  Random random(2);
  ScoredPairs pairs = random_links(60, 1, random);
  for (ScoredPair& pair : pairs) pair.score = std::round(pair.score);
  const auto best_of_shuffled = [&] {
    random.shuffle(pairs);
    BestPairs best(400);
    for (const ScoredPair& pair : pairs) best.offer({&pair, 1});
    return best.take_best_first();
  };
  const ScoredPairs kept = best_of_shuffled();
  EXPECT_EQ(kept, best_of_shuffled());
  sort_best_first(pairs);
  EXPECT_TRUE(
      std::ranges::equal(kept, std::span(pairs).first(400), {}, &ScoredPair::score, &ScoredPair::score));
}

TEST(Parallel, ReportsTheEarliestError) {
  with_process_threads(4, [] {
    const auto fail_from_five = [](size_t i) {
      if (i >= 5) throw Error(std::to_string(i));
    };
    EXPECT_EQ(error_of([&] { parallel_for(200, fail_from_five); }), "5");
  });
}

TEST(Parallel, AStopEndsNestedLoopsAndLeavesLaterCallsAlone) {
  std::stop_source stop;
  std::atomic<size_t> calls = 0;
  const auto count_and_stop = [&](size_t) {
    ++calls;
    stop.request_stop();
  };
  const auto loops = [&] { parallel_for(100, [&](size_t) { parallel_for(100, count_and_stop); }); };
  EXPECT_THROW(with_threads(2, loops, stop.get_token()), Cancelled);
  EXPECT_LE(calls.exchange(0), 2);
  loops();
  EXPECT_EQ(calls, 100 * 100);
}

TEST(Strings, SuggestsANearWordOrListsThemAll) {
  const std::vector<std::string> known{"channel", "path"};
  EXPECT_EQ(suggestion("Chanel", known), "; did you mean 'channel'?");
  EXPECT_EQ(suggestion("xyzzyx", known), "; choose from 'channel', 'path'");
}

TEST(Pairs, SummingAddsTheScoresOfSharedPairsAndKeepsTheRest) {
  Random random(3);
  const ScoredPairs x = random_links(20, 0.3, random);
  const ScoredPairs y = random_links(20, 0.3, random);
  const ScoredPairs sums = summed(x, y);
  ScoredPairs either = concatenate(std::array{x, y});
  sort_by_genes(either);
  const std::vector<float> in_x = scores_at(x, either, 0);
  const std::vector<float> in_y = scores_at(y, either, 0);
  for (size_t i = 0; i < either.size(); ++i) either[i].score = in_x[i] + in_y[i];
  EXPECT_EQ(sums, either);
}

TEST(GeneSets, AnInexactNameFindsSimilarOnes) {
  const GeneSets sets{{"1", "DNA repair"}, {"2", "ribosome biogenesis"}};
  EXPECT_THAT(similar_sets(sets, "biogenisis of ribosomes", 5), ElementsAre(&sets[1]));
}

}  // namespace
}  // namespace genelace
