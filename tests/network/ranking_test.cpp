// Rankings from seeds and from scores.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "genelace/genelace.h"
#include "network/query/association_study.h"
#include "network/query/similarities.h"
#include "support/studies.h"
#include "support/testing.h"

namespace genelace {
namespace {

using namespace planted;

/// Papers know only every 25th gene's kin, and name the first hundred genes far more often than the rest.
Source papers(uint64_t seed = 1) {
  return {[=](bool) {
    Random random(seed);
    GeneSets groups;
    for (size_t paper = 0; paper < 5000; ++paper) {
      GeneList genes;
      for (int i = 0; i < 3; ++i) {
        genes.push_back(paper % 2 == 0 ? random.below(100) * 11
                                       : random.below(kGenes / 25) * 25 + paper / 2 % 5);
      }
      sort_unique(genes);
      groups.push_back({"paper " + std::to_string(paper), "", genes});
    }
    return Evidence{.groups = {{{"papers", "cocitation"}, groups, true}}};
  }};
}

Result unlabelled_result(uint64_t paper_seed = 1) {
  Study study = study_of({});
  study.sources.push_back(papers(paper_seed));
  return result_of(built(study));
}

GeneList sample_of(GeneList genes, size_t count, Random& random) {
  random.shuffle(genes);
  genes.resize(count);
  sort_unique(genes);
  return genes;
}

TEST(Similarities, ASeedsOwnScoreLeavesItOutExactly) {
  const Result result = unlabelled_result();
  for (const GeneProfiles& profiles : result.profiles()) {
    const Similarities with = similarities_to({0, 1, 11, 25}, profiles);
    const Similarities without = similarities_to({1, 11, 25}, profiles);
    EXPECT_NEAR(with.of_profiles[0], without.of_profiles[0], 1e-7 + 1e-3 * std::abs(with.of_profiles[0]))
        << profiles.channel;
    EXPECT_NEAR(with.direct.empty() ? 0 : with.direct[0] - without.direct[0], 0, 1e-6);
    Cohesion cohesion(profiles);
    double shared = profiles.is_dense() ? similarities_to({11}, profiles).of_profiles[0] : 0;
    if (!profiles.is_dense()) {
      for (const Neighbour& x : profiles.sparse[0]) {
        for (const Neighbour& y : profiles.sparse[11]) shared += x.gene == y.gene ? x.weight * y.weight : 0;
      }
    }
    EXPECT_NEAR(cohesion.of({0, 11}), shared, 1e-6) << profiles.channel;
  }
}

TEST(Rank, LearnsWhichChannelKnowsTheSeeds) {
  const Result result = unlabelled_result();
  const Ranker ranker(result);
  GeneList by_papers;
  for (GeneId gene = 2; by_papers.size() < 24; gene += 25) by_papers.push_back(gene);
  const auto [candidates, check] = ranker.answer({.seeds = by_papers, .top = 20, .checks = true});
  for (const Candidate& candidate : candidates) EXPECT_EQ(candidate.gene % 25, 2);
  EXPECT_EQ(candidates.at(0).channels.at(0), "cocitation");
  EXPECT_EQ(check.value_or(SeedCheck()).channels.at(0).channel, "cocitation");
  EXPECT_EQ(ranker.answer({.seeds = all_genes(12), .checks = true})
                .check.value_or(SeedCheck())
                .channels.at(0)
                .channel,
            "coexpression");
}

TEST(Rank, CopesWithOneSeedAndWithAll) {
  const Result result = unlabelled_result();
  const Ranker ranker(result);
  const Candidate best = ranker.answer({.seeds = {108}, .checks = true}).candidates.at(0);
  EXPECT_EQ(best.gene / kModule, 108 / kModule);
  EXPECT_TRUE(std::isnan(best.probability));
  // Half of all genes, which end in the middle of a module. Its other half must come early.
  const auto rest = ranker.answer({.seeds = all_genes(kGenes / 2 + kModule / 2), .checks = true}).candidates;
  EXPECT_GE(std::count_if(rest.begin(), rest.begin() + kModule,
                          [](const Candidate& candidate) { return candidate.gene < kGenes / 2 + kModule; }),
            kModule / 2);
  EXPECT_THAT(ranker.answer({.seeds = all_genes(kGenes), .checks = true}).candidates, IsEmpty());
}

TEST(Rank, RandomListsHaveNoSignalEvenIfWellStudied) {
  const Result result = unlabelled_result();
  const Ranker ranker(result);
  GeneList famous = all_genes(100);
  for (GeneId& gene : famous) gene *= 11;
  Random random(5);
  for (const GeneList& pool : {famous, all_genes(kGenes)}) {
    int signals = 0;
    for (uint64_t round = 0; round < 150; ++round) {
      const auto [candidates, check] =
          ranker.answer({.seeds = sample_of(pool, 20, random), .checks = true, .seed = round});
      signals += check.value_or(SeedCheck()).p_value <= 0.05 ? 1 : 0;
      double expected = 0;
      for (const Candidate& candidate : candidates) expected += candidate.probability;
      EXPECT_NEAR(expected, 20, 8);  // As many missing genes as seeds.
    }
    EXPECT_LE(signals, 16);  // 7.5 are expected, give or take 2.7.
  }
}

TEST(Rank, WithoutADataSetNothingOfItRemains) {
  const auto scores = [](uint64_t paper_seed) {
    const Result result = unlabelled_result(paper_seed);
    std::vector<double> found;
    for (const Candidate& candidate :
         Ranker(result, {.without = {"papers"}}).answer({all_genes(8)}).candidates) {
      found.push_back(candidate.score);
    }
    return found;
  };
  EXPECT_EQ(scores(1), scores(2));
}

/// Each module's genes are spread over twelve chromosomes. Long genes score higher, and neighbours alike.
GeneStatistics association(double signal, Random& random) {
  GeneStatistics study{.are_z_scores = true, .sizes = {{}}};
  std::vector<double> of_module(kGenes / kModule);
  for (double& effect : of_module) effect = signal * random.normal();
  std::array<double, 12> nearby{};
  for (size_t gene = 0; gene < kGenes; ++gene) {
    const double length = 1e4 * (1 + gene / kModule % 7);
    const double start = 1e5 * gene;
    double& noise = nearby.at(gene % nearby.size());
    noise = 0.5 * noise + 0.87 * random.normal();
    study.scores.push_back(of_module[gene / kModule] + std::log(length / 1e4) + noise);
    study.places.push_back({std::to_string(gene % nearby.size()), start, start + length});
    study.sizes[0].push_back(length);
  }
  return study;
}

TEST(RankByScores, FindsASignalButNotInSizeOrNoise) {
  const Result result = unlabelled_result();
  Random random(6);
  EXPECT_GT(rank_by_scores(result, association(1, random)).correlation, 0.5);
  int signals = 0;
  for (int round = 0; round < 12; ++round) {
    GeneStatistics study = association(0, random);
    if (round % 2 == 0) {
      random.shuffle(study.scores);
      study = {study.scores};
    }
    signals += rank_by_scores(result, study).p_value <= 0.05 ? 1 : 0;
  }
  EXPECT_LE(signals, 1);
}

TEST(RankByScores, KeepsAChromosomeInOneFoldAndMarksALocussBestGene) {
  Random random(7);
  GeneStatistics study = association(0, random);
  std::set<std::string> seen;
  for (const GeneList& fold : folds_of_study(study, 8)) {
    std::set<std::string> own;
    for (const GeneId gene : fold) own.insert(study.places[gene].chromosome);
    for (const std::string& chromosome : own) EXPECT_TRUE(seen.insert(chromosome).second);
  }
  for (double& score : study.scores) score = std::min(score, 3.0);
  study.scores[12] = 9;
  study.places[24] = study.places[12];
  EXPECT_THAT(significant_loci(study), ElementsAre(GeneList{12, 24}));
  const auto candidates = rank_by_scores(unlabelled_result(), study).candidates;
  EXPECT_EQ(std::ranges::count(candidates, true, &ScoredCandidate::is_best_of_locus), 1);
}

}  // namespace
}  // namespace genelace
