#include "network/reference/reference.h"

#include "network/reference/terms.h"
#include "support/testing.h"

namespace genelace {
namespace {

TEST(Reference, LabelsMatchTheDefinition) {
  Random random(1);
  const GeneSets sets = random_sets(500, 300, 4, random);
  const Reference reference(sets, 500);
  double positives = 0;
  double labelled = 0;
  for (GeneId a = 0; a < 500; ++a) {
    for (GeneId b = a + 1; b < 500; ++b) {
      const bool shared = std::ranges::any_of(
          reference.sets_of(a), [&](auto set) { return std::ranges::binary_search(sets[set].genes, b); });
      ASSERT_EQ(reference.is_positive(a, b), shared);
      positives += shared ? 1 : 0;
      labelled += reference.is_labelled(a, b) ? 1 : 0;
    }
  }
  EXPECT_EQ(reference.positives(), positives);
  EXPECT_EQ(reference.negatives(), labelled - positives);
  EXPECT_LT(reference.annotated_genes().size(), 500);
}

TEST(Terms, UseDirectAnnotationsWithinTheDepths) {
  const std::string process = "biological_process";
  const Ontology ontology{{{"root", "", process},
                           {"one", "", process, {0}},
                           {"two", "", process, {1}},
                           {"shortcut", "", process, {2, 0}},
                           {"place", "", "cellular_component"}}};
  EXPECT_THAT(term_depths(ontology), ElementsAre(0, 1, 2, 1, 0));
  const std::vector<Annotation> annotations{
      {0, 2, "IDA"}, {1, 2, "IEA"}, {2, 3, "IMP"}, {3, 4, "IDA"}, {4, 2, "ND"}};
  const TermSets sets = term_sets(ontology, annotations, {});
  EXPECT_THAT(member_lists(sets.direct), ElementsAre(GeneList{0}));
  EXPECT_THAT(member_lists(sets.inherited),
              ElementsAre(GeneList{0, 2}, GeneList{0, 2}, GeneList{2}, GeneList{0, 2}));
  EXPECT_THAT(member_lists(term_sets(ontology, annotations, {.evidence_codes = {"iea"}}).direct),
              ElementsAre(GeneList{1}));
}

TEST(Terms, OnlyADominantTermIsMasked) {
  GeneSets sets = block_sets(200, 5);
  sets.push_back(block_sets(200, 20).front());
  const auto masked = mask_dominant_terms(sets, 200, 0.1);
  ASSERT_EQ(masked.size(), 1);
  EXPECT_DOUBLE_EQ(masked[0].share, 190.0 / 550);
  EXPECT_EQ(sets.size(), 40);

  GeneSets few = block_sets(200, 40);
  EXPECT_THAT(mask_dominant_terms(few, 200, 0.1), IsEmpty());
}

}  // namespace
}  // namespace genelace
