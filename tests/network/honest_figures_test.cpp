// What is stated of shuffled and of circular input.
#include <fmt/format.h>

#include <algorithm>

#include "network/association/functions.h"
#include "network/build/built_result.h"
#include "network/build/circularity.h"
#include "network/query/annotate.h"
#include "network/query/enrich.h"
#include "support/studies.h"
#include "support/testing.h"

namespace genelace {
namespace {

using namespace planted;

/// The modules, of which every third gene is unannotated.
GeneSets partly_known() {
  std::vector<bool> unknown(kGenes);
  for (size_t gene = 0; gene < kGenes; gene += 3) unknown[gene] = true;
  return without_genes(block_sets(kGenes, kModule), unknown);
}

Source groups(const GeneSets& sets, bool are_papers) {
  return {[=](bool) { return Evidence{.groups = {{{"groups", "groups"}, sets, are_papers}}}; }};
}

double true_precision(const Build& build) {
  const Reference truth =
      Reference(block_sets(kGenes, kModule), kGenes).without(membership(all_genes(100), kGenes));
  return average_precision(label_links(build.network.links, truth), truth);
}

TEST(CircularEvidence, AThinnedCopyOfTheReferenceChangesNothing) {
  Random random(1);
  GeneSets copy = partly_known();
  for (GeneSet& set : copy) {
    set.id = "other " + set.id;
    std::erase_if(set.genes, [&](GeneId) { return random.chance(0.4); });
  }
  for (const Method method : {Method::kWeightedSum, Method::kMagic}) {
    Study study = study_of(partly_known());
    const BuildOptions options{.method = method, .magic = {.clusterings = {Clustering::kKMeans}}};
    const Build honest = built(study, options);
    study.sources.push_back(groups(copy, false));
    const Build build = built(study, options);
    EXPECT_THAT(build.sets.at(2).calibration.reason, HasSubstr("repeats the reference"));
    EXPECT_NEAR(build.accuracy.value_or(Accuracy()).average_precision,
                honest.accuracy.value_or(Accuracy()).average_precision, 1e-3);
  }
}

TEST(CircularEvidence, AFlawlessExperimentIsNoCopy) {
  Study study = study_of(partly_known());
  study.sources = {groups(block_sets(kGenes, kModule), false)};
  EXPECT_EQ(built(study, {.method = Method::kWeightedSum}).sets.at(0).calibration.verdict,
            Verdict::kAccepted);
}

TEST(CircularEvidence, APaperEarnsNothingFromTheAnnotationsThatCiteIt) {
  const Ontology ontology{{{"GO:1", "", "biological_process"}}};
  const std::vector<Annotation> annotations{{0, 0, "IMP", {7}}, {1, 0, "IDA", {7, 8}}, {2, 0, "IEA", {7}}};
  const Note quiet = [](const std::string&) {};
  const Annotations known =
      known_from_ontology(ontology, annotations, {}, {.evidence_codes = {"IMP", "IDA"}}, 4, quiet);
  GeneSets papers{{"7", "", {0, 1, 2, 3}}, {"PMID:8", "", {0, 1}}, {"9", "", {0, 1}}, {"GO:1", "", {0, 1}}};
  remove_sources_of_reference(papers, known, quiet);
  EXPECT_THAT(member_lists(papers), ElementsAre(GeneList{2, 3}, GeneList{0}, GeneList{0, 1}));
}

TEST(CircularEvidence, AFamilyOfCuratedCopiesCountsOnce) {
  const Ontology ontology{{{"GO:1", "", "biological_process"}}};
  const std::vector<Annotation> annotations{
      {0, 0, "IBA"}, {1, 0, "ISS"}, {2, 0, "IBA"}, {2, 0, "IPI"}, {3, 0, "IBA"}};
  const Annotations known = known_from_ontology(ontology, annotations, std::vector<GeneList>{{0, 1, 2}},
                                                {.min_depth = 0}, 4, [](const std::string&) {});
  EXPECT_THAT(members(known.spare_paralogues), ElementsAre(1));
}

TEST(StatedAccuracy, IsGivenWithoutAnnotationsFromLikeExperimentsAndForEachChannel) {
  Random random(2);
  Study study = study_of(block_sets(kGenes, kModule));
  study.known.independent_terms = random_sets(kGenes, 60, 40, random);
  study.sources.push_back({[&](bool) { return Evidence{{{"few", "few", {{0, 700, 1}}}}}; }});
  const Accuracy accuracy = built(study, {.method = Method::kWeightedSum}).accuracy.value_or(Accuracy());
  const SecondOpinion other = accuracy.independent.value_or(SecondOpinion{1, 0});
  EXPECT_GT(accuracy.average_precision, 20 * accuracy.chance);
  EXPECT_LT(other.average_precision, 2 * other.chance);
  ASSERT_EQ(accuracy.channels.size(), 2);
  EXPECT_GT(accuracy.channels[0].added, 0.9 * accuracy.summed);
  EXPECT_NEAR(accuracy.channels[1].added, 0, 1e-3);
}

TEST(StatedAccuracy, IsNotSwampedByHugeTerms) {
  Random random(3);
  GeneSets terms = block_sets(kGenes, kModule);
  for (int i = 0; i < 12; ++i) {
    GeneList genes = all_genes(kGenes);
    random.shuffle(genes);
    genes.resize(150);
    sort_unique(genes);
    terms.push_back({fmt::format("huge{}", i), "", genes});
  }
  const Accuracy accuracy =
      built(study_of(terms), {.method = Method::kWeightedSum}).accuracy.value_or(Accuracy());
  EXPECT_GT(accuracy.average_precision, 20 * accuracy.chance);
  EXPECT_GT(accuracy.with_broad_terms.value_or(SecondOpinion()).chance, 5 * accuracy.chance);
}

TEST(SmallReference, IsNoWorseThanNone) {
  std::vector<bool> unknown(kGenes, true);
  for (size_t gene = 0; gene < 100; gene += 2) unknown[gene] = false;
  const auto precision_with = [](const GeneSets& terms) {
    Study study = study_of(terms);
    study.sources = {expression("faint", 1, 0.5), expression("fainter", 2, 0.4), expression("noise", 3, 0)};
    return true_precision(built(study));
  };
  EXPECT_GT(precision_with(without_genes(block_sets(kGenes, kModule), unknown)), 0.98 * precision_with({}));
}

TEST(Magic, RejectsNoise) {
  Study study = study_of(block_sets(kGenes, kModule));
  study.sources[1] = expression("noise", 2, 0);
  const Build build =
      built(study, {.method = Method::kMagic, .magic = {.clusterings = {Clustering::kKMeans}}});
  EXPECT_EQ(build.sets.at(0).calibration.verdict, Verdict::kAccepted);
  EXPECT_EQ(build.sets.at(1).calibration.verdict, Verdict::kRejected);
}

TEST(Annotate, IsAsSureOfUnknownGenesAsOfThoseAnnotatedLast) {
  // The later half of the annotations, like the truth about unknown genes, has nothing to do with the
  // evidence.
  Random random(4);
  Study study = study_of({});
  GeneSets terms = block_sets(kGenes, kModule);
  for (GeneSet& term : terms) term.genes.clear();
  std::vector<uint32_t> dates(kGenes);
  for (GeneId gene = 0; gene < kGenes; ++gene) {
    if (gene % 5 == 0) continue;
    dates[gene] = gene % 5 < 3 ? 20010101 : 20050101;
    terms[gene % 5 < 3 ? gene / kModule : random.below(terms.size())].genes.push_back(gene);
  }
  study.known = {.terms = {terms, terms}, .first_annotated = dates};
  const FunctionPredictions functions = functions_of(all_genes(kGenes), result_of(built(study)));
  const auto stated = [&](GeneId first) {
    double sum = 0;
    for (GeneId gene = first; gene < kGenes; gene += 5) sum += functions.of_gene[gene].at(0).probability;
    return 5 * sum / kGenes;
  };
  EXPECT_GT(stated(1), 0.4);
  EXPECT_LT(stated(0), 0.2);
}

class Hits : public testing::Test {
 protected:
  HitAnalysis analyse(HitList list) { return {result, std::move(list), {}, quiet}; }

  Result result = result_of(built(study_of(block_sets(kGenes, kModule)), {.method = Method::kWeightedSum}));
  Progress quiet;
  Random random{5};
};

TEST_F(Hits, RandomListsSeldomHaveModulesOrLookConnected) {
  size_t with_module = 0;
  size_t connected = 0;
  for (int trial = 0; trial < 40; ++trial) {
    GeneList genes = all_genes(kGenes);
    random.shuffle(genes);
    genes.resize(100);
    sort_unique(genes);
    const HitAnalysis analysis = analyse({genes});
    with_module += analysis.modules().at(0).meaning.terms.empty() ? 0 : 1;
    connected += analysis.connectivity().p_value <= 0.05 ? 1 : 0;
  }
  EXPECT_LE(with_module, 5);
  EXPECT_LE(connected, 5);

  const HitAnalysis real = analyse({all_genes(2 * kModule)});
  EXPECT_LT(real.connectivity().p_value, 0.01);
  EXPECT_LE(real.modules().at(0).meaning.terms.at(0).fdr, 0.01);
}

TEST_F(Hits, ARankedListFindsTheShiftedTermAndSeldomAnother) {
  size_t false_lists = 0;
  std::vector<double> scores(kGenes);
  for (int trial = 0; trial < 100; ++trial) {
    for (double& score : scores) score = random.normal();
    false_lists += analyse({{0}, scores}).terms().empty() ? 0 : 1;
  }
  EXPECT_LE(false_lists, 8);
  for (size_t gene = 0; gene < kModule; ++gene) scores[gene] -= 2;
  const EnrichedTerm best = analyse({{0}, scores}).terms().at(0);
  EXPECT_EQ(best.direction, -1);
  EXPECT_LT(best.hits.back(), kModule);
}

TEST(Enrichment, FoldsTermsThatShareMostOfTheirHits) {
  std::vector<EnrichedTerm> found{{0, {1, 2, 3, 4}}, {1, {1, 2, 3}}, {2, {4, 5, 6}}};
  fold_similar_terms(found);
  ASSERT_EQ(found.size(), 2);
  EXPECT_THAT(found[0].similar, ElementsAre(1));
}

}  // namespace
}  // namespace genelace
