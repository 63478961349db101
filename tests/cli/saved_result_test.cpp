#include "cli/simulated.h"

namespace genelace {
namespace {

TEST_F(Simulated, ACutOrAlteredResultIsRefused) {
  build("out");
  for (const std::string file : {"network.tsv", "experiment_links.tsv", "inherited_terms.gmt", "genes.tsv",
                                 "index.bin", "profiles.bin"}) {
    const std::string whole = contents(scratch / "out" / file);
    std::string altered = whole;
    ++altered[altered.size() / 2];
    for (const std::string& damaged : {whole.substr(0, whole.size() / 2), altered}) {
      scratch.write("out/" + file, damaged);
      EXPECT_THAT(genelace({"rank", scratch / "out", "--seeds", "gen1"}).err,
                  HasSubstr(file + ": this file is missing, cut short or altered"));
    }
    scratch.write("out/" + file, whole);
  }
  EXPECT_THAT(table_from({"rank", scratch / "out", "--seeds", "gen1"}), Not(IsEmpty()));
}

/// The archive holds a simulated project, the folders that 0.3.0 made of it, and its answers.
class Release030 : public testing::Test {
 protected:
  void SetUp() override {
    const Path archive = Path(GENELACE_RELEASED) / "0.3.0.tar.xz";
    ASSERT_EQ(run_process({"tar", "-xf", archive, "-C", scratch.path()}, "tar").status, 0);
  }

  void expect_same(const std::string& saved, const std::vector<std::string>& arguments) const {
    std::vector<Row> rows = table_from(arguments);
    const std::vector<Row> expected = rows_of(contents(scratch / saved));
    for (Row& row : rows) {
      std::erase_if(row, [&](const auto& cell) { return !expected.at(0).contains(cell.first); });
    }
    EXPECT_THAT(rows, Not(IsEmpty()));
    EXPECT_EQ(rows, expected) << saved;
  }

  Scratch scratch;
  std::string result = scratch / "result";
};

TEST_F(Release030, ItsResultsGiveTheSameAnswers) {
  expect_same("rank.tsv", {"rank", result, "--seeds", "gen1,gen2,gen3", "--method", "diffusion"});
  EXPECT_THAT(table_from({"rank", result, "--seeds", "gen1,gen2,gen3"}), Not(IsEmpty()));
  EXPECT_THAT(table_from({"modules", result}), Not(IsEmpty()));
  EXPECT_EQ(table_from({"vectors", result, "--dimensions", "4"}).at(0).size(), 5);
  const Row best = rows_of(contents(scratch / "result/network.tsv")).at(0);
  expect_same("why.tsv", {"why", result, best.at("gene_a"), best.at("gene_b")});
  EXPECT_EQ(table_from({"groups", result}).size(), rows_of(contents(scratch / "groups.tsv")).size());
  expect_same("design.tsv", {"pathways", "design", scratch / "pathways"});
  EXPECT_THAT(table_from({"annotate", result}), Not(IsEmpty()));
  EXPECT_THAT(table_from({"rank", result, "--seeds", "gen1,gen2,gen3", "--without", "genetic"}),
              Not(IsEmpty()));
}

TEST_F(Release030, ACutNetworkIsRefused) {
  const std::string network = contents(scratch / "result/network.tsv");
  scratch.write("result/network.tsv", network.substr(0, network.find('\n', network.size() / 2) + 1));
  EXPECT_THAT(genelace({"rank", result, "--seeds", "gen1"}).err, HasSubstr("rows are missing"));
}

TEST_F(Release030, ACutOrAlteredModelOfPathwaysIsRefused) {
  const std::string model = contents(scratch / "pathways/model.json");
  for (const std::string& damaged :
       {model.substr(0, model.size() / 2), std::string(model).erase(model.find("max_length"), 4)}) {
    scratch.write("pathways/model.json", damaged);
    EXPECT_THAT(genelace({"pathways", "design", scratch / "pathways"}).err,
                HasSubstr("the result is damaged"));
  }
}

TEST_F(Release030, ItsProjectBuildsOverItsResult) {
  const ProcessResult built = genelace({"build", scratch / "organism", "-o", result});
  EXPECT_EQ(built.status, 0) << built.err;
  EXPECT_THAT(table_from({"annotate", result}), Not(IsEmpty()));
}

}  // namespace
}  // namespace genelace
