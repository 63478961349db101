// Whitened co-expression, modules, and their traits.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "formats/expression/trait_files.h"
#include "genelace/genelace.h"
#include "math/correlation.h"
#include "math/leiden.h"
#include "network/evidence/whitening.h"
#include "support/studies.h"
#include "support/testing.h"

namespace genelace {
namespace {

using namespace planted;

double share_within_modules(ScoredPairs pairs) {
  sort_best_first(pairs);
  pairs.resize(2 * kGenes);
  return 1.0 *
         std::ranges::count_if(pairs,
                               [](const ScoredPair& pair) { return pair.a / kModule == pair.b / kModule; }) /
         pairs.size();
}

Matrix planted_matrix(uint64_t seed, float strength) {
  return expression("set", seed, strength).load(false).arrays.at(0).log_ratios;
}

TEST(Whitening, FindsModulesBehindAStrongAxis) {
  Random random(1);
  Matrix matrix = planted_matrix(1, 1);
  const Matrix batch = random_matrix(1, matrix.width(), 0, random);
  for (size_t gene = 0; gene < kGenes; ++gene) {
    const float loading = 3 * random.normal();
    for (size_t i = 0; i < matrix.width(); ++i) matrix.row(gene)[i] += loading * batch.values[i];
  }
  EXPECT_LT(share_within_modules(top_correlations(matrix, 2 * kGenes)), 0.4);
  EXPECT_GT(share_within_modules(score_nearest(unit_rows(matrix, kGenes, true))), 0.6);
}

TEST(Whitening, FaintDataSetsAddUp) {
  JoinedRows joined;
  for (uint64_t seed = 1; seed <= 40; ++seed) joined.add(unit_rows(planted_matrix(seed, 0.4F), kGenes, true));
  EXPECT_LT(share_within_modules(score_nearest(unit_rows(planted_matrix(1, 0.4F), kGenes, true))), 0.3);
  EXPECT_GT(share_within_modules(score_nearest(joined.take())), 0.9);
}

double modularity(const ScoredPairs& links, const std::vector<uint32_t>& labels, double resolution) {
  const std::vector<double> degrees = weighted_degrees(links, labels.size());
  const double total = std::reduce(degrees.begin(), degrees.end());
  std::vector<double> sums(labels.size());
  for (size_t i = 0; i < labels.size(); ++i) sums[labels[i]] += degrees[i] / total;
  double quality = -resolution * std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0);
  for (const auto& [a, b, weight] : links) quality += labels[a] == labels[b] ? 2 * weight / total : 0;
  return quality;
}

TEST(Leiden, NoGeneGainsByMoving) {
  Random random(2);
  for (const double resolution : {1.0, 4.0}) {
    const ScoredPairs links = random_links(60, 0.08, random);
    std::vector<uint32_t> labels = leiden_communities(links, 60, resolution, random);
    const double found = modularity(links, labels, resolution);
    for (const auto& [a, b, weight] : links) {
      const uint32_t own = std::exchange(labels[a], labels[b]);
      ASSERT_LE(modularity(links, labels, resolution), found + 1e-6);
      labels[a] = own;
    }
  }
}

TEST(Modules, RecoverThePlantedOnesWithTheirTerms) {
  const Result result = result_of(built(study_of(block_sets(kGenes, kModule))));
  const std::vector<Module> modules = modules_of(result);
  ASSERT_EQ(modules.size(), kGenes / kModule);
  for (const Module& module : modules) {
    EXPECT_EQ(module.genes(), result.enrichment().terms()[module.terms.at(0).term].genes);
    EXPECT_GT(module.stability, 0.9);
  }
}

TEST(Modules, OfNoiseAreUnstableAndUnnamed) {
  Study study = study_of(block_sets(kGenes, kModule));
  study.sources = {expression("noise", 1, 0)};
  study.known.terms.direct.clear();
  const std::vector<Module> modules = modules_of(result_of(built(study)));
  EXPECT_LE(std::ranges::count_if(modules, [](const Module& module) { return !module.terms.empty(); }), 1);
  EXPECT_GT(modules_of(result_of(built(study)), {.resolution = 3}).size(), modules.size());
  EXPECT_LT(2 * std::ranges::count_if(modules, [](const Module& module) { return module.stability >= 0.5; }),
            modules.size());
}

TEST(Modules, TraitsAreFoundAndShuffledOnesHoldTheirRate) {
  Study study = study_of({});
  study.sources.resize(1);
  const Result result = result_of(built(study));
  const ModuleActivity activity = activity_of(modules_of(result), result.parts().samples().at(0));
  Trait trait{"high in the fourth"};
  for (const double value : activity.of_module.at(3)) trait.values.push_back(value > 0 ? 1 : 0);
  const TraitLink best = link_traits(activity, {&trait, 1}).at(0);
  EXPECT_EQ(best.module, 3);
  EXPECT_LT(best.fdr, 1e-4);
  Random random(3);
  int with_discoveries = 0;
  for (int round = 0; round < 200; ++round) {
    random.shuffle(trait.values);
    with_discoveries += link_traits(activity, {&trait, 1}).at(0).fdr <= 0.05 ? 1 : 0;
  }
  EXPECT_LE(with_discoveries, 14);
}

TEST(Traits, AreReadEitherWayRoundAndWithCategories) {
  const std::vector<std::string> samples{"1-a", "s2", "s3", "s4", "s5", "s6"};
  const auto read = [&](const char* text) {
    FileAccount account;
    std::string found;
    for (const auto& [name, values] : read_traits({"traits", text}, samples, account)) {
      found += fmt::format("{}: {}; ", name, fmt::join(values, " "));
    }
    return found;
  };
  const std::string expected = "dose: 0.5 1 nan 3 4 nan; sex = M: 0 1 1 0 0 nan; ";
  EXPECT_EQ(read("sample,dose,sex,id\nX1.a,0.5,F,p\nS2,1,M,q\ns3,NA,m,r\ns4,3,F,s\ns5,4,F,t\nother,9,M,u\n"),
            expected);
  EXPECT_EQ(read("My study\n\nname;s5;s4;s3;s2;1-a\ndose;4;3;;1;0,5\nsex;F;F;M;M;F\n"), expected);
  EXPECT_EQ(read(",sample,dose,sex\n0,aln/1-a.sorted.bam,0.5,F\n1,s2,1,M\n2,s3,,M\n3,s4,3,F\n4,s5,4,F\n"),
            expected);
  EXPECT_THAT(error_of([&] { read("a,b\nx,1\ny,2\n"); }), HasSubstr("no column names the samples"));
  EXPECT_THAT(error_of([&] { read("a,b\ns2,1\ns2,2\n"); }), HasSubstr("listed twice"));
}

TEST(Traits, NumbersMayHaveBoundsAndAWordForUnknown) {
  std::vector<std::string> samples;
  std::string text = "sample,age\n";
  for (int i = 0; i < 40; ++i) {
    samples.push_back(fmt::format("s{}", i));
    text += fmt::format("s{},{}\n", i, i < 15 ? std::array{"unknown", ">39"}.at(i / 10) : std::to_string(i));
  }
  FileAccount account;
  const std::vector<Trait> traits = read_traits({"traits", text}, samples, account);
  ASSERT_EQ(traits.size(), 1);
  EXPECT_TRUE(std::isnan(traits[0].values[0]));
  EXPECT_GT(traits[0].values[10], traits[0].values[39]);
  EXPECT_THAT(account.notes, ElementsAre(HasSubstr("missing values: 'unknown'")));
}

TEST(Why, NamesTheSampleThatDrivesALink) {
  Study study = study_of({});
  study.sources = {{[](bool) {
    Matrix matrix = planted_matrix(1, 1);
    matrix.columns[7] = "heat shock";
    matrix.row(3)[7] = matrix.row(500)[7] = 30;
    return Evidence{.arrays = {{"stress", "coexpression", std::move(matrix)}}};
  }}};
  const LinkExplanation::SampleRow row = explain_link(result_of(built(study)), 3, 500).samples.at(0);
  EXPECT_EQ(row.sample, "heat shock");
  EXPECT_TRUE(row.are_high && row.share > 0.8);
}

TEST(Subnetworks, ACutKeepsLinkedGenesJoinedAndAnOverviewKeepsEveryGene) {
  const Result result = result_of(built(study_of(block_sets(kGenes, kModule))));
  const Subnetworks parts(result);
  const Subnetwork part = parts.among(all_genes(kModule), {}, {}, kModule - 1);
  ScoredPairs links;
  for (const DescribedLink& link : part.links) links.push_back(link.pair);
  EXPECT_EQ(genes_covered(links, kGenes), kModule);
  EXPECT_EQ(part.links_left_out + links.size(), parts.among(all_genes(kModule), {}, {}).links.size());
  GeneList grouped;
  for (const Overview::Group& group : parts.overview(all_genes(500), {}).groups) {
    EXPECT_LE(group.genes.size(), kMostGenesDrawn);
    grouped.insert(grouped.end(), group.genes.begin(), group.genes.end());
  }
  std::ranges::sort(grouped);
  EXPECT_EQ(grouped, all_genes(500));
}

TEST(Subnetworks, PredictionsAreNotTakenForExperiments) {
  EXPECT_EQ(meaning_of({"hits", "paralogues", "scores"}).basis, Basis::kPrediction);
  EXPECT_EQ(meaning_of({"fly", "fly", "orthologs"}).basis, Basis::kPrediction);
  EXPECT_EQ(meaning_of({"models", "structure"}).basis, Basis::kPrediction);
  EXPECT_EQ(meaning_of({"papers", "mine", "literature"}).basis, Basis::kLiterature);
  EXPECT_EQ(meaning_of({"tumours", "fusion_positive", "expression"}).basis, Basis::kExperiment);
}

}  // namespace
}  // namespace genelace
