#include "project/load/evidence_kinds.h"
#include "project/load/evidence_reader.h"
#include "project/stages/build_result.h"
#include "simulate/write_project.h"
#include "support/testing.h"

namespace genelace {
namespace {

class ProjectFile : public testing::Test {
 protected:
  std::string error_in(const std::string& text) const {
    scratch.write("a.tsv", "A\tB\n");
    return error_of([&] { evidence_sources(read_project(scratch.write("p.toml", text))); });
  }

  std::vector<RawSet> score(const std::string& text) const {
    const Project project = read_project(scratch.write("p.toml", "[[evidence]]\n" + text));
    Inputs inputs(&genes);
    const Source source{[&](bool) { return load_evidence(evidence_sources(project).at(0), inputs)(genes); }};
    return source.evidence({}, Reference({}, genes.size()), Method::kWeightedSum).sets;
  }

  Scratch scratch;
  GeneIndex genes = genes_named({"ABC1", "ABC2", "ABC3", "ABC4"});
};

TEST_F(ProjectFile, MistakesNameTheirLine) {
  const std::string entry = "[[evidence]]\nkind = 'scores'\npath = 'a.tsv'\n";
  EXPECT_EQ(error_in(entry), "no error");
  EXPECT_THAT(error_in(entry + "chanel = 'x'"),
              HasSubstr("p.toml:4: unknown key 'chanel'; did you mean 'channel'?"));
  EXPECT_THAT(error_in(entry + "[refrence]"),
              HasSubstr("p.toml:4: unknown section 'refrence'; did you mean 'reference'?"));
  EXPECT_THAT(error_in(entry + entry), HasSubstr("p.toml:4: two data sets are named 'a'"));
  EXPECT_THAT(error_in(entry + "name = "), HasSubstr("p.toml:4: "));
  EXPECT_THAT(error_in(entry + "channel = 'score'"), HasSubstr("has a column 'score' already"));
  EXPECT_THAT(error_in("[[evidence]]\nkind = 'expresion'"), HasSubstr("did you mean 'expression'?"));
  EXPECT_THAT(error_in("[[evidence]]\nkind = 'scores'\npath = '*.csv'"),
              HasSubstr("p.toml:3: no file matches"));
  EXPECT_THAT(error_in("[[evidence]]\nkind = 'scores'\npath = '${GENELACE_UNSET}/a'"),
              HasSubstr("GENELACE_UNSET is not set"));
  EXPECT_THAT(error_in(""), HasSubstr("no [[evidence]]"));
}

TEST_F(ProjectFile, APatternGivesOneSourceAFile) {
  for (const char* name : {"x/b.tsv.gz", "x/a.tsv"}) scratch.write(name, "");
  const Project project = read_project(
      scratch.write("genelace.toml", "[[evidence]]\nkind = 'Expression'\npath = 'x/*'").parent_path());
  const auto sources = evidence_sources(project);
  ASSERT_EQ(sources.size(), 2);
  EXPECT_EQ(sources[1].name, "b");
  EXPECT_EQ(sources[1].channel, "coexpression");
}

TEST_F(ProjectFile, EachFileOfAListHasItsOwnChannel) {
  for (const char* name : {"a.tsv", "b.tsv"}) scratch.write(name, "");
  const Project project =
      read_project(scratch.write("p.toml", "[[evidence]]\nkind = 'scores'\npath = ['a.tsv', 'b.tsv']"));
  EXPECT_EQ(evidence_sources(project).at(1).channel, "b");
}

TEST_F(ProjectFile, AnIncludedProjectKeepsItsOwnPathsAndYieldsItsSettings) {
  for (const char* name : {"lab/base.tsv", "lab/names.tsv", "study/own.tsv", "study/sets.gmt"}) {
    scratch.write(name, "");
  }
  scratch.write("lab/genelace.toml",
                "[genes]\nnames = 'names.tsv'\ntaxon = 1\n[reference]\nontology = 'x'\nannotations = "
                "'y'\n[[evidence]]\nkind = 'scores'\npath = 'base.tsv'");
  const Project project = read_project(
      scratch.write("study/p.toml",
                    "include = ['../lab', '../lab/genelace.toml']\n[genes]\ntaxon = 2\n[reference]\nsets = "
                    "'sets.gmt'\n[[evidence]]\nkind = 'scores'\npath = 'own.tsv'"));
  const auto sources = evidence_sources(project);
  ASSERT_EQ(sources.size(), 2);
  EXPECT_EQ(sources[0].path().lexically_normal(), scratch / "lab/base.tsv");
  EXPECT_EQ(project.genes.path("names").lexically_normal(), scratch / "lab/names.tsv");
  EXPECT_EQ(project.genes.text("taxon"), "2");
  EXPECT_FALSE(project.reference.has("ontology"));
  EXPECT_THAT(error_in("include = 'p.toml'"), HasSubstr("include itself"));
  EXPECT_THAT(error_in("[[evidence]]\ninclude = 'lab'"), HasSubstr("above the first section"));
}

TEST_F(ProjectFile, ScoresOnBothSidesOfZeroCountByTheirSize) {
  scratch.write("s.tsv", "query\tarray\tscore\nABC1\tABC2\t-0.8\nABC1\tABC3\t0.02\n");
  const DataSet set = calibrate_set(score("kind = 'scores'\npath = 's.tsv'").at(0), {{}, 4}, 1);
  EXPECT_GT(score_of(set.links.pairs(), 0, 1), score_of(set.links.pairs(), 0, 2));
}

TEST_F(ProjectFile, APaperInSeveralFilesCountsOnceAndAWithdrawnOneNot) {
  scratch.write("lit/a.nbib",
                "PMID- 1\nTI  - Abc1p binds ABC2\n\nPMID- 2\nTI  - ABC3\n\nPMID- 3\nTI  - ABC1 and ABC4\n");
  scratch.write("lit/b.xml", "<Set><DeleteCitation><PMID>3</PMID></DeleteCitation></Set>");
  scratch.write("lit/c.tsv", "gene\tpubmed\nABC1\t1\nABC2\t1\nABC4\t4\n");
  const RawSet set = score("kind = 'literature'\npath = 'lit/*'").at(0);
  EXPECT_EQ(set.channel, "cocitation");
  EXPECT_EQ(set.pairs, (ScoredPairs{{0, 1, std::log(3.0F)}}));
}

TEST_F(ProjectFile, LinksComeOverFromAnotherOrganism) {
  scratch.write("human.txt", "protein1 protein2 combined_score\n9606.P1 9606.P2 900\n9606.P2 9606.P3 400\n");
  scratch.write("map.csv", "human,ours\nP2,ABC2\nP1,ABC1\nP3,ABC4\n");
  EXPECT_EQ(score("kind = 'orthologs'\npath = 'human.txt'\northologs = 'map.csv'").at(0).pairs,
            (ScoredPairs{{0, 1, 1}, {1, 3, 0.5}}));
}

TEST_F(ProjectFile, StructuresRankByTheirPValues) {
  scratch.write("s.tsv", "gene1\tgene2\tarea\tP value\nABC1\tABC2\t5\t0.5\nABC1\tABC3\t3\t0.001\n");
  const RawSet raw =
      score("kind = 'structure'\npath = 's.tsv'\nscore = 'p-value'\ndirection = 'lower'").at(0);
  const DataSet set = calibrate_set(raw, {{}, 4}, 1);
  EXPECT_NEAR(score_of(set.links.pairs(), 0, 2), std::log(1000), 1e-5);
}

TEST(EvidenceReader, TheReadingThatFindsTheGenesIsTheOnlyOne) {
  const Scratch scratch;
  const Path file = scratch.write("s.tsv", "gene_a\tgene_b\tscore\nZ\tB\t3\nB\tA\t2\n");
  const Project project =
      read_project(scratch.write("p.toml", "[[evidence]]\nkind = 'scores'\npath = 's.tsv'\n"));
  const EvidenceSource source = evidence_sources(project).at(0);
  EvidenceReader reader;
  Inputs collector;
  reader.collect(source, false, collector);
  std::filesystem::remove(file);

  const GeneIndex genes = collector.collected_genes();
  Inputs inputs(&genes);
  EXPECT_THAT(reader.evidence(source, false, inputs).sets.at(0).pairs,
              ElementsAre(ScoredPair{1, 2, 3}, ScoredPair{0, 1, 2}));
  EXPECT_EQ(inputs.records().at(0).names.matched, 3);
}

TEST(EvidenceReader, ANameThatFitsTwoGenesIsSkipped) {
  const Scratch scratch;
  scratch.write("s.tsv", "gene_a\tgene_b\tscore\nDL\tB\t3\nB\tA\t2\n");
  const Project project =
      read_project(scratch.write("p.toml", "[[evidence]]\nkind = 'scores'\npath = 's.tsv'\n"));
  const EvidenceSource source = evidence_sources(project).at(0);
  EvidenceReader reader;
  Inputs collector;
  reader.collect(source, false, collector);

  const GeneIndex genes = genes_named({"A", "B", "Dl", "dl"});
  Inputs inputs(&genes);
  EXPECT_THAT(reader.evidence(source, false, inputs).sets.at(0).pairs, ElementsAre(ScoredPair{0, 1, 2}));
}

TEST(BuildResult, HeldOutNamesArePartOfTheKey) {
  const Scratch scratch;
  write_simulated_project(scratch / "p", {.genes = 300, .expression_sets = 1});
  const auto model = [&](const std::string& held_out) {
    const BuildRequest request{.method = "learned", .held_out_names = held_out};
    Progress silent;
    build_result(read_project(scratch / "p"), request, scratch / "result", scratch / "cache", silent);
    return contents(scratch / "result/model.json");
  };
  EXPECT_NE(model(""), model("gen1 gen2 gen3 gen4 gen5 gen6"));
}

}  // namespace
}  // namespace genelace
