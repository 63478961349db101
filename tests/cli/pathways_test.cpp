#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/simulated.h"

namespace genelace {
namespace {

using Json = nlohmann::json;

/// The paper's Model 1: SWI4 binds SOK2, which binds MSN4, HAP4 and YAP6, which bind their targets.
class Sok2Story : public testing::Test {
 protected:
  void SetUp() override {
    std::string binding = "tf\ttarget\nSWI4\tSOK2\n";
    for (const char* factor : {"MSN4", "HAP4", "YAP6"}) {
      binding += fmt::format("SOK2\t{0}\n{0}\t{0}a\n{0}\t{0}b\n", factor);
    }
    scratch.write("binding.tsv", binding);
    profile(
        "swi4",
        {{"SWI4", -3}, {"MSN4a", 2}, {"MSN4b", 2}, {"HAP4a", 2}, {"HAP4b", 2}, {"YAP6a", 2}, {"YAP6b", 2}});
    project("");
  }

  void project(const std::string& more) const {
    scratch.write("p.toml",
                  "[[binding]]\npath = \"binding.tsv\"\n[[deletions]]\npath = \"*_del.tsv\"\n" + more);
  }

  void profile(const std::string& deleted, const std::map<std::string, double>& ratios) const {
    std::string text = "gene,log2FoldChange,lfcSE,pvalue,padj\n";
    for (const auto& [gene, ratio] : ratios) {
      text += fmt::format("{0},{1},0.1,{2},{2}\n", gene, ratio, ratio == 0 ? 1 : 1e-6);
    }
    scratch.write(deleted + "_del.tsv", text);
  }

  ProcessResult infer(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"pathways", "infer", scratch / "p.toml", "-o", scratch / "out"});
    return genelace(options);
  }

  /// For each edge, its sign if that is determined, with "?" if it is uncertain, or else its status.
  std::map<std::string, std::string> verdicts(const std::vector<std::string>& options = {}) const {
    const ProcessResult result = infer(options);
    EXPECT_EQ(result.status, 0) << result.err;
    std::map<std::string, std::string> found;
    for (Row& row : rows_of(contents(scratch / "out/edges.tsv"))) {
      std::string& verdict = found[row["source"] + '>' + row["target"]] = row["status"];
      if (verdict == "determined") verdict = row["sign"];
      if (verdict == "uncertain") verdict = row["sign"] + '?';
    }
    return found;
  }

  void delete_sok2() const {
    profile("sok2", {{"SOK2", -3},
                     {"MSN4", 1},
                     {"HAP4", 1},
                     {"YAP6", 0},
                     {"MSN4a", 2},
                     {"MSN4b", 2},
                     {"HAP4a", 2},
                     {"HAP4b", 2},
                     {"YAP6a", 0},
                     {"YAP6b", 0}});
  }

  Scratch scratch;
};

TEST_F(Sok2Story, IsAmbiguousAsksForSok2AndIsSettledByIt) {
  for (const auto& [edge, verdict] : verdicts()) EXPECT_EQ(verdict, "ambiguous") << edge;
  EXPECT_EQ(rows_of(contents(scratch / "out/models.tsv")).at(1)["entropy_bits"], "4");
  std::vector<Row> next = table_from({"pathways", "design", scratch / "out"});
  ASSERT_EQ(next.size(), 4);
  EXPECT_EQ(next[0]["gene"], "SOK2");
  EXPECT_EQ(next[0]["bits"], "4");
  EXPECT_EQ(table_from({"pathways", "design", scratch / "p.toml", "--batch", "3"}).size(), 1);
  EXPECT_EQ(table_from({"pathways", "design", scratch / "out", "--essential", "sok2"}).size(), 3);

  delete_sok2();
  for (const char* method : {"max-product", "exact"}) {
    auto after = verdicts({"--previous", scratch / "out", "--method", method});
    EXPECT_EQ(after["SWI4>SOK2"], "1?");
    EXPECT_EQ(after["SOK2>MSN4"], "-1");
    EXPECT_EQ(after["SOK2>HAP4"], "-1");
    EXPECT_EQ(after["MSN4>MSN4a"], "1?");
    EXPECT_EQ(after["HAP4>HAP4b"], "1?");
    if (method == std::string("exact")) continue;
    std::map<std::string, int> changes;
    for (Row& row : rows_of(contents(scratch / "out/changes.tsv"))) {
      ++changes[row["change"] + (row["target"].starts_with("YAP6") ? " YAP6" : "")];
    }
    EXPECT_EQ(changes, (std::map<std::string, int>{{"settled", 2}, {"removed YAP6", 3}}));
  }
  EXPECT_THAT(contents(scratch / "out/models.sif"), HasSubstr("SOK2\tpd\tMSN4\n"));
  EXPECT_THAT(contents(scratch / "out/models_attributes.tsv"),
              HasSubstr("SOK2 (pd) MSN4\trepresses\tdetermined\t0"));
  EXPECT_THAT(contents(scratch / "out/models.dot"), HasSubstr("arrowhead=tee"));
  EXPECT_THAT(table_from({"pathways", "design", scratch / "out"}), IsEmpty());
}

TEST_F(Sok2Story, AnUnmeasuredGeneRemovesNoPath) {
  profile("sok2", {{"SOK2", -3}, {"MSN4a", 2}, {"HAP4", 0}, {"YAP6a", std::nan("")}});
  infer();
  EXPECT_THAT(contents(scratch / "out/paths.tsv"), HasSubstr("SWI4 -> SOK2 -> YAP6 -> YAP6a"));
}

TEST_F(Sok2Story, KnownSignsSettleOthersAndTiesConflict) {
  scratch.write("known.csv", "SWI4,SOK2,activates\nSOK2,MSN4,-1\n");
  project("[[known]]\npath = \"known.csv\"\n");
  auto found = verdicts();
  EXPECT_EQ(found["MSN4>MSN4a"], "1?");
  EXPECT_EQ(found["HAP4>HAP4a"], "ambiguous");
  profile("msn4", {{"MSN4a", 2}, {"MSN4b", -2}});
  found = verdicts();
  EXPECT_EQ(found["MSN4>MSN4a"], "conflicting");
  EXPECT_EQ(found["MSN4>MSN4b"], "1");
}

TEST_F(Sok2Story, UpsideDownRatiosAndTooManyPathsAreRefused) {
  project("[pathways]\nmax_paths = 5\n");
  EXPECT_THAT(infer().err, HasSubstr("lower `max_length` or raise `max_paths`"));
  project("");
  EXPECT_EQ(genelace({"pathways", "design", scratch / "p.toml", "-o", scratch / "binding.tsv"}).status, 2);
  profile("sok2", {{"SOK2", 3}, {"MSN4a", -2}});
  EXPECT_THAT(infer().err, HasSubstr("upside down"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "out"));
}

TEST_F(Simulated, PathwaySignsMatchTheTruthAtAnyThreadCount) {
  const auto infer = [&](const std::string& threads) {
    EXPECT_EQ(genelace({"pathways", "infer", scratch / "sim", "-o", scratch / threads, "--threads", threads})
                  .status,
              0);
    return contents(scratch / threads / "edges.tsv");
  };
  const std::string edges = infer("1");
  EXPECT_EQ(edges, infer("3"));
  std::map<std::string, std::string> truth;
  for (Row& row : rows_of(contents(scratch / "sim/true_signs.tsv"))) {
    truth[row["source"] + row["target"]] = row["sign"];
  }
  std::vector<bool> determined;
  std::vector<bool> sure;
  for (Row& row : rows_of(edges)) {
    const auto real = truth.find(row["source"] + row["target"]);
    if (real == truth.end()) continue;
    if (row["status"] == "determined") determined.push_back(row["sign"] == real->second);
    if (row["type"] == "pd" && std::abs(std::stod(row["p_activates"]) - 0.5) >= 0.4) {
      sure.push_back((std::stod(row["p_activates"]) > 0.5) == (real->second == "1"));
    }
  }
  for (const auto& calls : {determined, sure}) {
    EXPECT_GT(calls.size(), 80);
    EXPECT_GT(std::count(calls.begin(), calls.end(), true), 0.95 * calls.size());
  }

  std::vector<Row> curve =
      table_from({"pathways", "simulate", scratch / "1", "--experiments", "8", "--repeats", "10"});
  ASSERT_EQ(curve.size(), 9);
  EXPECT_LT(std::stod(curve[8]["information"]), 0.8 * std::stod(curve[8]["chance"]));
  std::string fell;
  std::vector<Row> paths = rows_of(contents(scratch / "1/paths.tsv"));
  for (Row& row : paths) {
    fell +=
        row["deleted"] == paths[0]["deleted"] && row["change"] == paths[0]["change"] ? row["gene"] + ',' : "";
  }
  EXPECT_EQ(table_from({"pathways", "coherence", scratch / "1", "--genes", fell, "--experiment",
                        paths[0]["deleted"]})
                .at(0)["direction"],
            paths[0]["change"]);
}

TEST_F(Simulated, ANetworkWeighsTheProteinEdges) {
  build("network", {"--method", "weighted-sum"});
  std::vector<Row> links = rows_of(contents(scratch / "network/network.tsv"));
  scratch.write("sim/proteins.tsv", contents(scratch / "sim/proteins.tsv") + links[0]["gene_a"] + '\t' +
                                        links[0]["gene_b"] + '\n');
  edit("sim/genelace.toml", "[[binding]]", "[pathways]\nnetwork = \"../network\"\n[[binding]]");
  ASSERT_EQ(genelace({"pathways", "infer", scratch / "sim", "-o", scratch / "out"}).status, 0);
  const std::vector<Row> edges = rows_of(contents(scratch / "out/edges.tsv"));
  EXPECT_GT(
      std::ranges::count_if(
          edges, [](const Row& row) { return row.at("type") == "pp" && std::stod(row.at("log_ratio")) < 0; }),
      5);
  EXPECT_EQ(genelace({"pathways", "infer", scratch / "sim", "-o", scratch / "network"}).status, 1);
}

TEST_F(RealData, ThePathwayBenchmarkHasTheIndependentlyCountedPaths) {
  const Scratch scratch;
  ASSERT_EQ(genelace({"pathways", "infer", benchmark("pathways"), "-o", scratch / "out"}).status, 0);
  const Json model = Json::parse(contents(scratch / "out/model.json"));
  EXPECT_EQ(model["counts"]["paths"], 1940);
  EXPECT_EQ(model["counts"]["effects_with_paths"], 1355);
  EXPECT_EQ(model["counts"]["edges_on_paths"], 1110);
  EXPECT_GT(model["optimum"]["score"].get<double>(), 0.99 * model["optimum"]["upper_bound"].get<double>());
}

TEST(PathwayChance, UnrelatedBindingAndDeletionsAreNoMoreThanChance) {
  const Scratch scratch;
  const auto verdict = [&](bool related) {
    Random random(1);
    std::string binding = "factor\ttarget\n";
    std::string deletions = "deleted\tgene\tlog2_ratio\n";
    for (int factor = 0; factor < 8; ++factor) {
      for (int gene = 8; gene < 200; ++gene) {
        const bool binds = random.chance(0.1);
        if (binds) binding += fmt::format("G{}\tG{}\n", factor, gene);
        const bool falls = related ? binds : random.chance(0.1);
        deletions += fmt::format("G{}\tG{}\t{}\n", factor, gene, falls ? -2 : 0);
      }
    }
    scratch.write("binding.tsv", binding);
    scratch.write("deletions.tsv", deletions);
    const Path project =
        scratch.write("p.toml", "[[binding]]\npath = 'binding.tsv'\n[[deletions]]\npath = 'deletions.tsv'\n");
    return genelace({"pathways", "infer", project, "-o", scratch / "out"}).err;
  };
  EXPECT_THAT(verdict(false), HasSubstr("explain no more than chance"));
  EXPECT_THAT(verdict(true), HasSubstr("explain more than chance"));
}

TEST_F(Sok2Story, NeverReplacesItsOwnInput) {
  ASSERT_EQ(infer().status, 0);
  project("[genes]\nnames = 'out/genes.tsv'\n");
  EXPECT_THAT(infer().err, HasSubstr("its own input"));
}

}  // namespace
}  // namespace genelace
