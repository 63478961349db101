#include "cli/simulated.h"

namespace genelace {
namespace {

TEST(Magic, AUsersTablesGiveTheWorkedPosteriorsWithNoReference) {
  const Scratch scratch;
  scratch.write(
      "pairs.tsv",
      "gene_a\tgene_b\tsystem\nA1\tB1\tTwo-hybrid\nB1\tC1\tTwo-hybrid\nA1\tD1\tSynthetic Lethality\n");
  scratch.write("m.xdsl", R"(<smile><nodes>
    <cpt id="FunctionallyRelated"><state id="Yes"/><state id="No"/><probabilities>0.1 0.9</probabilities></cpt>
    <cpt id="pairs_two_hybrid"><state id="yes"/><state id="no"/><parents>FunctionallyRelated</parents>
      <probabilities>0.6 0.4 0.1 0.9</probabilities></cpt>
    <cpt id="pairs_synthetic_lethality"><state id="no"/><state id="yes"/><parents>FunctionallyRelated</parents>
      <probabilities>0.1 0.9 0.9 0.1</probabilities></cpt></nodes></smile>)");
  const Path project = scratch.write("p.toml",
                                     "[magic]\nmodel = 'm.xdsl'\n[network]\nmin_score = "
                                     "-100\n[[evidence]]\nkind = 'interactions'\npath = 'pairs.tsv'\n");
  ASSERT_EQ(genelace({"build", project, "--method", "magic", "-o", scratch / "out"}).status, 0);
  std::map<std::string, std::string> posteriors;
  for (const Row& link : rows_of(contents(scratch / "out/network.tsv"))) {
    posteriors[link.at("gene_a") + link.at("gene_b")] = link.at("probability");
  }
  // A1 and C1 were both screened and not seen together; B1 and D1 were never in one screen.
  EXPECT_EQ(posteriors, (std::map<std::string, std::string>{{"A1B1", "0.4000"},
                                                            {"B1C1", "0.4000"},
                                                            {"A1D1", "0.5000"},
                                                            {"A1C1", "0.0471"},
                                                            {"B1D1", "0.1000"},
                                                            {"C1D1", "0.1000"}}));
  EXPECT_THAT(genelace({"check", project}).out, HasSubstr("m.xdsl\tok\tBayesian network"));
  scratch.write("m.xdsl", "<smile><nodes>");
  EXPECT_EQ(genelace({"check", project}).status, 1);
}

TEST_F(Simulated, AWrittenMagicModelGivesTheSameNetworkAgain) {
  edit("sim/genelace.toml", "kind = \"expression\"", "kind = \"expression\"\nown_clusters = \"truth.gmt\"");
  build("learned", {"--method", "magic"});
  EXPECT_THAT(contents(scratch / "learned/magic.xdsl"), HasSubstr("<cpt id=\"set0001_own\">"));
  edit("sim/genelace.toml", "[genes]", "[magic]\nmodel = \"../learned/magic.xdsl\"\nlearn = false\n[genes]");
  build("again", {"--method", "magic"});
  EXPECT_TRUE(contents(scratch / "learned/network.tsv") == contents(scratch / "again/network.tsv"));
  EXPECT_THAT(genelace({"build", scratch / "sim", "--method", "magic", "-o", scratch / "learned"}).err,
              HasSubstr("its own input"));
}

TEST_F(Simulated, AnEditedMagicModelIsNeverReplaced) {
  build("out", {"--method", "magic"});
  build("out", {"--method", "naive-bayes"});
  EXPECT_FALSE(std::filesystem::exists(scratch / "out/magic.xdsl"));
  build("out", {"--method", "magic"});
  edit("out/magic.xdsl", "<nodes>", "<nodes> ");
  EXPECT_THAT(genelace({"build", scratch / "sim", "-o", scratch / "out"}).err, HasSubstr("this was edited"));
}

TEST_F(Simulated, MagicDoesNotLearnFromATinyReference) {
  scratch.write("sim/reference.gmt", "a\tna\tgen1\tgen2\nb\tna\tgen3\tgen4\n");
  EXPECT_THAT(build("out", {"--method", "magic"}), HasSubstr("probabilities are guesses"));
}

TEST_F(Simulated, EveryQueryWorksOnAMagicResult) {
  build("out", {"--method", "magic"});
  const std::string result = scratch / "out";
  const Row best = rows_of(contents(scratch / "out/network.tsv")).at(0);
  EXPECT_EQ(table_from({"why", result, best.at("gene_a"), best.at("gene_b")}).at(1).at("kind"), "data_set");
  EXPECT_THAT(table_from({"annotate", result, "--genes", best.at("gene_a")}), Not(IsEmpty()));
  EXPECT_THAT(table_from({"rank", result, "--seeds", best.at("gene_a")}), Not(IsEmpty()));

  const Row group =
      table_from({"groups", result, "--genes", best.at("gene_a"), "--min-probability", "0.3"}).at(0);
  EXPECT_LT(std::stod(group.at("fdr")), 1e-3);
  EXPECT_THAT(table_from({"groups", result}), testing::SizeIs(testing::Gt(20)));
  EXPECT_EQ(table_from({"enrich", result, "--genes", group.at("members")}).at(0).at("term"),
            group.at("term"));
  EXPECT_THAT(
      table_from({"enrich", result, "--genes", group.at("members"), "--background", group.at("members")}),
      IsEmpty());
  EXPECT_EQ(
      table_from({"enrich", result, "--genes", group.at("members"), "--table", "modules"}).at(0).at("term"),
      group.at("term"));
}

}  // namespace
}  // namespace genelace
