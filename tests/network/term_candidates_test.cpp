#include "network/association/term_candidates.h"

#include <cmath>
#include <map>

#include "support/testing.h"

namespace genelace {
namespace {

constexpr size_t kGenes = 60;

class TermCandidatesTest : public testing::Test {
 protected:
  TermCandidatesTest() {
    Random random(1);
    for (size_t view = 0; view <= kBroadViews; ++view) {
      views_.push_back(choose_voters(random_links(kGenes, 0.3, random), std::vector<bool>(kGenes, true), 8));
    }
    terms_ = {random_sets(kGenes, 15, 20, random), kGenes};
    for (size_t gene = 0; gene < kGenes; ++gene) folds_.push_back(random.below(kFolds));
  }

  /// The features of each candidate term.
  std::map<std::string, std::vector<float>> rows(const Reference& terms, const TermQuery& query,
                                                 size_t count) const {
    const CandidateTable table = TermCandidates(views_, std::vector<double>(kGenes, 1), terms, folds_,
                                                {.count = count, .size_penalty = 0.7F})
                                     .of({&query, 1});
    std::map<std::string, std::vector<float>> found;
    for (size_t i = 0; i < table.terms.size(); ++i) {
      for (const auto& column : table.features) found[terms.sets()[table.terms[i]].id].push_back(column[i]);
    }
    return found;
  }

  const std::vector<Voters>& views() const { return views_; }
  const Reference& terms() const { return terms_; }
  uint8_t fold(GeneId gene) const { return folds_[gene]; }

 private:
  std::vector<Voters> views_;
  Reference terms_;
  std::vector<uint8_t> folds_;
};

TEST_F(TermCandidatesTest, NothingDependsOnTheGenesOwnTermsOrThoseOfTheSilentFold) {
  for (GeneId gene = 0; gene < kGenes; ++gene) {
    const TermQuery query{gene, static_cast<uint8_t>(gene % (kFolds + 1))};
    std::vector<bool> hidden(kGenes);
    for (GeneId other = 0; other < kGenes; ++other) {
      hidden[other] = other == gene || fold(other) == query.silent_fold;
    }
    const auto seen = rows(terms(), query, 5);
    ASSERT_EQ(seen.size(), 5);
    ASSERT_EQ(seen, rows(terms().without(hidden), query, 5));
  }
}

TEST_F(TermCandidatesTest, SharesMatchAPlainCount) {
  const std::vector<std::string> names = candidate_feature_names(std::vector<std::string>{"one"});
  const size_t column = std::ranges::find(names, "share by diffusion") - names.begin();
  for (GeneId gene = 0; gene < kGenes; ++gene) {
    std::map<std::string, double> votes;
    double total = 0;
    for (const auto& [voter, weight] : views()[1][gene]) {
      if (fold(voter) == 2) continue;
      total += weight;
      for (const uint32_t term : terms().sets_of(voter)) votes[terms().sets()[term].id] += weight;
    }
    const auto found = rows(terms(), {gene, 2}, 100);
    for (const auto& [term, sum] : votes) {
      ASSERT_EQ(found.at(term).size(), names.size());
      ASSERT_NEAR(found.at(term)[column], std::sqrt(sum / total), 3e-3);  // Features have 16 bits.
    }
  }
}

TEST(Voters, AreTheNearestAnnotatedGenesAndHubsWeighLess) {
  const ScoredPairs links{{0, 1, 3}, {0, 2, 3}, {0, 3, 9}, {0, 4, 1}, {2, 4, 8}};
  const Voters voters = choose_voters(links, {true, true, true, false, true}, 2);
  std::map<GeneId, float> weights;
  for (const auto& [voter, weight] : voters[0]) weights[voter] = weight;
  ASSERT_THAT(weights, ElementsAre(testing::Key(1), testing::Key(2)));
  EXPECT_GT(weights[1], weights[2]);
}

}  // namespace
}  // namespace genelace
