// Builds from values alone, with no file.
#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "network/build/built_result.h"
#include "network/query/annotate.h"
#include "network/query/rank.h"
#include "network/query/why.h"
#include "store/network/load_result.h"
#include "store/network/write_result.h"
#include "support/studies.h"
#include "support/testing.h"

namespace genelace {
namespace {

using namespace planted;

TEST(Build, AResultInMemoryAnswersAsItDoesWhenSaved) {
  const BuildRecord record{built(study_of(block_sets(kGenes, kModule)))};
  ASSERT_EQ(record.model, Method::kLearned);
  const Scratch scratch;
  save_result(record, scratch / "result");

  const auto check = [](const Result& result) {
    const GeneId na = result.gene("na");
    EXPECT_LT(Ranker(result).answer({{na, 1, 2}}).candidates.at(0).gene, kModule);
    EXPECT_LT(Ranker(result, {.without = {"heat"}}).answer({{na, 1, 2}}).candidates.at(0).gene, kModule);
    EXPECT_EQ(functions_of({na}, result).of_gene[na].at(0).term, 0);
    const LinkExplanation why = explain_link(result, na, result.gene("null"));
    EXPECT_THAT(why.data_sets, Not(IsEmpty()));
    return why.probability.value_or(0);
  };
  const float probability = check(result_of(record));
  EXPECT_GT(probability, 0.5);
  EXPECT_NEAR(check(load_result(scratch / "result")), probability, 1e-4);
}

TEST(Build, TheLearnedModelsStatedAccuracyOwesNothingToItsTrainingGenes) {
  Random random(3);
  const GeneSets terms = block_sets(kGenes, kModule);
  // Evidence that knows only the pairs of the training genes passes calibration, but is no help on others.
  Study study = study_of(terms);
  const ReferenceSplit split = split_reference({terms, kGenes}, study.genes, 1);
  ScoredPairs links = random_links(kGenes, 0.02, random);
  for (const GeneSet& term : split.training.sets()) {
    for (size_t i = 1; i < term.genes.size(); ++i) links.push_back({term.genes[i - 1], term.genes[i], 1});
  }
  for (ScoredPair& link : links) link.score = 1;
  sort_by_genes(links);
  study.sources = {{[&](bool) {
    return Evidence{{{.name = "screen", .channel = "screen", .pairs = links, .yes_or_no = true}}};
  }}};
  const Build build = built(std::move(study));
  ASSERT_EQ(build.model, Method::kLearned);
  const Accuracy accuracy = build.accuracy.value_or(Accuracy{.average_precision = 1});
  EXPECT_LT(accuracy.average_precision, 2 * accuracy.chance);
}

TEST(Build, EachOfMagicsClusteringsFindsTheModules) {
  for (const Clustering way : MagicOptions().clusterings) {
    const Build build =
        built(study_of(block_sets(kGenes, kModule)),
              {.method = Method::kMagic, .magic = {.clusterings = {way}, .clusters = kGenes / kModule}});
    EXPECT_EQ(build.sets.at(0).name, fmt::format("heat/{}", name_of(way)));
    const Accuracy accuracy = build.accuracy.value_or(Accuracy());
    EXPECT_GT(accuracy.average_precision, 10 * accuracy.chance) << name_of(way);
  }
}

TEST(Build, CanBeCancelled) {
  std::stop_source stop;
  Study study = study_of(block_sets(kGenes, kModule));
  study.sources.push_back({[&](bool) {
    stop.request_stop();
    return Evidence();
  }});
  EXPECT_THROW(with_threads(1, [&] { built(study); }, stop.get_token()), Cancelled);
}

}  // namespace
}  // namespace genelace
