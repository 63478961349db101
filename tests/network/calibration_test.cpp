#include <cmath>

#include "network/calibrate/data_set.h"
#include "support/testing.h"

namespace genelace {
namespace {

constexpr size_t kGenes = 600;

class Calibrating : public testing::Test {
 protected:
  /// Scores are normal, with positives shifted by `shift`; the true LLS is shift * (score - shift / 2).
  ScoredPairs shifted_scores(double shift) {
    ScoredPairs pairs = random_links(kGenes, 1, random);
    for (ScoredPair& pair : pairs) {
      pair.score = random.normal() + (reference.is_positive(pair.a, pair.b) ? shift : 0);
    }
    return pairs;
  }

  Random random{1};
  Reference reference{block_sets(kGenes, 30), kGenes};
};

TEST_F(Calibrating, RecoversTheTrueLikelihoodRatioAndNeverExtrapolates) {
  const DataSet set = calibrate_set({.pairs = shifted_scores(1)}, reference, 1);
  ASSERT_EQ(set.calibration.verdict, Verdict::kAccepted);
  const LlsCurve& curve = set.calibration.curve;
  for (const double score : {0.0, 1.0, 2.0}) EXPECT_NEAR(curve(score), score - 0.5, 0.12);
  EXPECT_EQ(curve.bins[0].positives + curve.bins[0].negatives, 1000);
  EXPECT_LE(curve(100), curve.bins[0].lls);
  EXPECT_TRUE(std::ranges::all_of(set.links.pairs(), [](const ScoredPair& link) { return link.score > 0; }));
}

TEST_F(Calibrating, FindsThatLowerIsBetter) {
  const DataSet set =
      calibrate_set({.pairs = shifted_scores(-1), .direction = Direction::kUnknown}, reference, 1);
  EXPECT_TRUE(set.lower_is_better);
  EXPECT_LT(std::ranges::max(set.links.all(), {}, &Link::raw_score).raw_score, 0);
}

TEST_F(Calibrating, RejectsNoiseEvenWithOneGoodComplex) {
  ScoredPairs pairs = shifted_scores(0);
  for (ScoredPair& pair : pairs) pair.score += pair.b < 10 ? 10 : 0;
  const DataSet set = calibrate_set({.pairs = pairs}, reference, 1);
  EXPECT_EQ(set.calibration.verdict, Verdict::kRejected);
  EXPECT_THAT(set.calibration.reason, HasSubstr("no significant relation"));
  EXPECT_THAT(set.links.pairs(), IsEmpty());
}

TEST_F(Calibrating, GivesAnUnscoredSetOneScoreAndLendsItToATinyOne) {
  ScoredPairs pairs;
  for (GeneId gene = 0; gene < 300; ++gene) pairs.push_back({gene, gene % 2 == 0 ? gene + 1 : gene + 100, 1});
  std::vector<DataSet> sets{calibrate_set({"big", "screen", pairs}, reference, 1),
                            calibrate_set({"tiny", "screen", {{1, 2, 7}}}, reference, 1)};
  borrow_calibrations(sets, reference);
  EXPECT_NEAR(sets[0].links.pairs()[0].score, std::log(reference.negatives() / reference.positives()), 0.1);
  EXPECT_EQ(sets[0].links.pairs()[0].score, sets[0].links.pairs()[1].score);
  EXPECT_EQ(sets[1].calibration.verdict, Verdict::kUntested);
  EXPECT_NEAR(sets[1].links.pairs().at(0).score / sets[0].links.pairs()[0].score, 0.75, 0.1);
}

TEST(Bootstrap, MatchesResamplingPairByPair) {
  constexpr size_t kPairs = 60;
  constexpr size_t kPositives = 6;
  constexpr double kPrior = 0.01;
  constexpr int kRounds = 4000;
  Random random(2);
  double slow = 0;
  for (int round = 0; round < kRounds; ++round) {
    std::vector<int> draws(kPairs);
    for (size_t i = 0; i < kPairs; ++i) ++draws[random.below(kPairs)];
    std::array<double, 2> drawn{};
    std::array<double, 2> left{};
    for (size_t i = 0; i < kPairs; ++i) {
      drawn[i < kPositives ? 0 : 1] += draws[i];
      left[i < kPositives ? 0 : 1] += draws[i] == 0 ? 1 : 0;
    }
    slow += 0.632 * log_likelihood_score(left[0], left[1], kPrior) +
            0.368 * log_likelihood_score(drawn[0], drawn[1], kPrior);
  }
  double fast = 0;
  for (int seed = 0; seed < 100; ++seed) {
    fast += fit_lls_curve({{1, kPositives, kPairs - kPositives}}, kPrior, seed).bins[0].lls;
  }
  EXPECT_NEAR(fast / 100, slow / kRounds, 0.04);
}

TEST(Bins, KeepTiesTogether) {
  const std::vector<Bin> bins = bin_tally({{9, 5, 15}, {8, 10, 490}, {7, 0, 80}});
  ASSERT_EQ(bins.size(), 2);
  EXPECT_EQ(bins[0].negatives, 505);
  EXPECT_DOUBLE_EQ(bins[0].score, (9.0 * 20 + 8 * 500) / 520);
}

TEST_F(Calibrating, AnUntestedSetOfRandomPairsStaysNearChance) {
  std::vector<DataSet> sets{
      calibrate_set({"good", "arrays", shifted_scores(3)}, reference, 1),
      calibrate_set({"junk", "screen", random_links(kGenes, 8e-5, random)}, reference, 1)};
  ASSERT_EQ(sets[1].calibration.verdict, Verdict::kUntested);
  borrow_calibrations(sets, reference);
  for (const ScoredPair& link : sets[1].links.pairs()) EXPECT_LT(link.score, 1.5);
}

TEST_F(Calibrating, ATestWithoutPowerRejectsNothing) {
  // Six hits where three are expected neither prove a set good nor show it to be poor.
  const Tally tally{{1, 12, 300}};
  EXPECT_EQ(calibrate({tally, 300, {6, 3}}, 0.02, 1).verdict, Verdict::kUntested);
  EXPECT_EQ(calibrate({tally, 300, {3, 3}}, 0.02, 1).verdict, Verdict::kRejected);
}

}  // namespace
}  // namespace genelace
