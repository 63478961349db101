#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/simulated.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"

namespace genelace {
namespace {

constexpr std::array kMethods{"learned", "weighted-sum", "naive-bayes", "magic"};

TEST_F(Simulated, EveryMethodFindsTheTruthAndLearningDoesBest) {
  for (const char* method : kMethods) {
    EXPECT_THAT(build(method, {"--method", method}), HasSubstr("genes not trained on"));
    EXPECT_GT(accuracy(method), 0.15) << method;
  }
  EXPECT_GT(accuracy("learned"), 1.3 * accuracy("weighted-sum"));

  const std::string network = contents(scratch / "learned/network.tsv");
  EXPECT_THAT(network,
              testing::StartsWith(
                  "gene_a\tgene_b\tscore\tprobability\tpurifications\ttwo_hybrid\tgenetic\tcoexpression\n"));
  EXPECT_TRUE(std::ranges::is_sorted(rows_of(network), std::greater(),
                                     [](const Row& row) { return std::stod(row.at("score")); }));
  const auto model = nlohmann::json::parse(contents(scratch / "learned/model.json"));
  EXPECT_EQ(model["format_version"], 1);
  EXPECT_EQ(model["inputs"].size(), 7);
  EXPECT_GT(model["accuracy"]["average_precision"], 0.2);
}

TEST_F(Simulated, ThreadCountChangesNothing) {
  for (const char* method : kMethods) {
    build("one", {"--method", method, "--threads", "1"});
    build("five", {"--method", method, "--threads", "5"});
    for (const auto& file : std::filesystem::directory_iterator(scratch / "one")) {
      EXPECT_TRUE(contents(file) == contents(scratch / "five" / file.path().filename())) << method << file;
    }
  }
}

TEST_F(Simulated, HeldOutAnnotationsChangeNothing) {
  std::string held_out;
  std::string dominant = "giant\tna";
  for (int gene = 1; gene <= 1200; gene += 3) {
    held_out += fmt::format("gen{}\n", gene);
    dominant += fmt::format("\tgen{}", gene);
  }
  const Path list = scratch.write("held_out.txt", held_out);
  const std::string reference = contents(scratch / "sim/reference.gmt");
  for (const bool with_names : {true, false}) {
    for (const char* method : kMethods) {
      scratch.write("sim/reference.gmt", reference);
      build("before", {"--method", method, "--hold-out", list});
      scratch.write("sim/reference.gmt",
                    "A\tna\tSIM000001\tSIM000004\nP00001\t\tSIM000007\n" + dominant + '\n' + reference);
      build("after", {"--method", method, "--hold-out", list});
      EXPECT_TRUE(contents(scratch / "before/network.tsv") == contents(scratch / "after/network.tsv"))
          << method;
    }
    if (!with_names) break;
    edit("sim/genelace.toml", "names = ", "# names = ");
    held_out.clear();
    for (int gene = 1; gene <= 1200; gene += 3) held_out += fmt::format("SIM{:06}\n", gene);
    scratch.write("held_out.txt", held_out);
  }
}

TEST_F(Simulated, ProbabilitiesHoldOnHiddenGenes) {
  ASSERT_EQ(genelace({"simulate", "-o", scratch / "sim", "--genes", "4000", "--datasets", "2"}).status, 0);
  scratch.write("sim/reference.gmt", contents(scratch / "sim/truth.gmt"));
  std::string held_out;
  for (int gene = 1; gene <= 4000; gene += 2) held_out += fmt::format("gen{}\n", gene);
  const Path list = scratch.write("held_out.txt", held_out);
  build("out", {"--hold-out", list});
  EXPECT_LT(figure(table_from({"evaluate", scratch / "out", "--standard", scratch / "sim/truth.gmt",
                               "--genes", list}),
                   "calibration_gap"),
            0.1);
}

TEST_F(Simulated, ShuffledAnnotationsGiveNoNetwork) {
  const GeneIndex genes = read_gene_names(scratch / "sim/genes.tsv");
  Random random(1);
  write_gene_sets(scratch / "sim/reference.gmt", random_sets(genes.size(), 80, 20, random), genes);
  EXPECT_THAT(genelace({"build", scratch / "sim", "-o", scratch / "out"}).err,
              HasSubstr("no data set is related to the reference"));
}

TEST_F(Simulated, ASmallReferenceGetsASimplerModel) {
  const std::string reference = contents(scratch / "sim/reference.gmt");
  scratch.write("sim/reference.gmt", reference.substr(0, reference.find("P00004")));
  EXPECT_THAT(build("out"), HasSubstr("too small to learn from"));
  EXPECT_THAT(genelace({"annotate", scratch / "out"}).err, HasSubstr("honest probabilities need"));
  EXPECT_GT(accuracy("out"), 0.1);
}

TEST_F(Simulated, NoReferenceGivesRanksAndNoProbabilities) {
  edit("sim/genelace.toml", "sets = ", "# sets = ");
  EXPECT_THAT(build("out"), HasSubstr("by rank and diffusion"));
  EXPECT_THAT(contents(scratch / "out/network.tsv"), Not(HasSubstr("probability")));
  EXPECT_GT(accuracy("out"), 0.1);  // Chance is 0.02.
  EXPECT_THAT(table_from({"rank", scratch / "out", "--seeds", "gen1,gen2"}), Not(IsEmpty()));
  EXPECT_THAT(genelace({"annotate", scratch / "out"}).err, HasSubstr("without a [reference]"));
  EXPECT_THAT(genelace({"build", scratch / "sim", "-o", scratch / "out", "--method", "weighted-sum"}).err,
              HasSubstr("needs a [reference]"));
}

TEST_F(Simulated, OneEdgeListIsEnoughAndSoAreHundreds) {
  const std::string start = "[reference]\nsets = 'reference.gmt'\n";
  scratch.write("sim/genelace.toml", start + "[[evidence]]\nkind = 'scores'\npath = 'genetic.tsv'\n");
  build("one");
  const std::vector<Row> rows = rows_of(contents(scratch / "sim/genetic.tsv"));
  std::string project = start;
  for (size_t part = 0; part < 200; ++part) {
    std::string text;
    for (size_t i = part; i < rows.size(); i += 200) {
      text += rows[i].at("gene_a") + '\t' + rows[i].at("gene_b") + '\n';
    }
    project += fmt::format("[[evidence]]\nkind = 'scores'\npath = '{}'\n",
                           scratch.write(fmt::format("part{}", part), text).string());
  }
  scratch.write("sim/genelace.toml", project);
  build("many");
  EXPECT_GT(accuracy("one"), 0.03);
  EXPECT_GT(accuracy("many"), 0.03);
}

TEST_F(Simulated, AnnotationFeaturesCanBeSwitchedOff) {
  build("out", {"--without", "annotations"});
  EXPECT_THAT(contents(scratch / "out/model.json"), Not(HasSubstr("agreement")));
  build("out");
  EXPECT_THAT(contents(scratch / "out/model.json"), HasSubstr("agreement"));
}

TEST_F(Simulated, BadInputLeavesAnEarlierResultUntouched) {
  build("out", {"--method", "weighted-sum"});
  const std::string before = contents(scratch / "out/network.tsv");
  edit("sim/expression/set0002.tsv", "SIM000002\t", "SIM000002\tx");
  const ProcessResult result = genelace({"build", scratch / "sim", "-o", scratch / "out"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err,
              testing::MatchesRegex("genelace: .*/set0002.tsv:3: 'x[^\n]*' in column 2 is not a number\n"));
  EXPECT_EQ(contents(scratch / "out/network.tsv"), before);
}

TEST_F(Simulated, OtherFoldersAreNeverReplaced) {
  scratch.write("thesis/model.json", "{}");
  EXPECT_THAT(genelace({"build", scratch / "sim", "-o", scratch / "thesis"}).err,
              HasSubstr("not a genelace result"));
  EXPECT_THAT(genelace({"simulate", "-o", scratch / "thesis"}).err, HasSubstr("left alone"));
  EXPECT_EQ(contents(scratch / "thesis/model.json"), "{}");
  const Path mine = scratch.write("sim/expression/mine.tsv", "mine");
  EXPECT_EQ(genelace({"simulate", "-o", scratch / "sim"}).status, 1);
  EXPECT_EQ(genelace({"correlate", mine, "-o", mine}).status, 2);
  EXPECT_EQ(contents(mine), "mine");
}

}  // namespace
}  // namespace genelace
