// The program on real data. The bounds guard against regressions; docs/benchmarks.md has the figures.
#include <nlohmann/json.hpp>

#include <regex>

#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/text/text.h"
#include "support/testing.h"

namespace genelace {
namespace {

class Yeast : public RealData {
 protected:
  void build(const std::string& project, std::vector<std::string> options) const {
    options.insert(options.begin(), {"build", benchmark(project), "-o", result});
    const ProcessResult built = genelace(options);
    ASSERT_EQ(built.status, 0) << built.err;
  }

  std::vector<Row> judge(const std::string& standard) const {
    return table_from({"evaluate", result, "--standard", data(standard), "--genes", held_out()});
  }

  static std::string held_out() { return data("yeast/genes/held_out.txt"); }

  Scratch scratch;
  Path result = scratch / "result";
};

TEST_F(Yeast, ThePapersReferenceAndItsPuf6Prediction) {
  build("yeast2007", {"--method", "weighted-sum"});
  const auto model = nlohmann::json::parse(contents(result / "model.json"));
  EXPECT_EQ(model["genes"], 5858);
  EXPECT_EQ(model["reference"]["counts"]["terms"], 1093);
  EXPECT_EQ(model["reference"]["counts"]["pairs_before_masking"], 118859);
  EXPECT_EQ(model["reference"]["counts"]["pairs"], 84391);
  ASSERT_EQ(model["reference"]["masked"].size(), 1);
  EXPECT_EQ(model["reference"]["masked"][0]["id"], "GO:0006412");

  NameResolver names;
  const std::regex biogenesis("ribosom.* (assembly|biogenesis)|ribosome assembly|rRNA|35S");
  std::string seeds;
  for (const GeneSet& term : read_gene_sets(result / "terms.gmt", names)) {
    if (!std::regex_search(term.name, biogenesis)) continue;
    for (const GeneId gene : term.genes) seeds += names.collected()[gene] + '\n';
  }
  std::vector<Row> ranked =
      table_from({"rank", result, "--method", "sum", "--seeds", scratch.write("seeds", seeds)});
  ranked.resize(5);
  EXPECT_THAT(ranked, testing::Contains(testing::Contains(testing::Pair("symbol", "PUF6"))));
}

TEST_F(Yeast, WeightedSumOnHeldOutGenes) {
  build("yeast2007", {"--method", "weighted-sum", "--hold-out", held_out()});
  EXPECT_GT(figure(judge("yeast/standards/go2005.gmt"), "average_precision"), 0.10);
}

TEST_F(Yeast, LearnedOnHeldOutGenes) {
  build("yeast2007", {"--hold-out", held_out()});
  const auto summary = judge("yeast/standards/go2005.gmt");
  EXPECT_GT(figure(summary, "average_precision"), 0.2);
  EXPECT_LT(figure(summary, "calibration_gap"), 0.1);
}

TEST_F(Yeast, RecentEvidenceHelps) {
  build("yeast_recent", {"--hold-out", held_out()});
  EXPECT_GT(figure(judge("yeast/standards/go2012.gmt"), "average_precision"), 0.195);
}

TEST_F(Yeast, ThreeEdgeListsWithoutANamesFile) {
  build("trio_complexes", {"--hold-out", held_out()});
  EXPECT_GT(figure(judge("trio/complexes.gmt"), "average_precision"), 0.56);
}

TEST_F(Yeast, MagicMeetsItsAccuracyAndFindsBud31AmongSplicingFactors) {
  build("magic2003", {"--method", "magic", "--hold-out", held_out()});
  EXPECT_GT(figure(judge("yeast/standards/go2005.gmt"), "average_precision"), 0.045);

  build("magic2003", {"--method", "magic"});
  const Row group = table_from({"groups", result, "--genes", "BUD31", "--min-probability", "0.2"}).at(0);
  EXPECT_THAT(group.at("term_name"), HasSubstr("splicing"));
  EXPECT_THAT(group.at("misfits"), HasSubstr("BUD31"));
  const auto by_ancestors =
      table_from({"evaluate", result, "--ontology", data("yeast/go/2003/go.obo.gz"), "--annotations",
                  data("yeast/go/2003/sgd.gaf.gz"), "--mask-share", "1"});
  EXPECT_NEAR(figure(by_ancestors, "chance"), 0.33, 0.01);
}

TEST_F(Yeast, HeldOutOntologyAnnotationsChangeNothing) {
  const GeneIndex genes = read_gene_names(data("yeast/genes/SGD_features.tab.gz"));
  NameResolver names(genes);
  const std::vector<bool> hidden = membership(read_gene_list(held_out(), names), genes.size());
  std::string changed;
  LineReader lines(data("yeast/go/2005/sgd.gaf.gz"));
  while (const auto line = lines.next()) {
    std::string row(*line);
    const NameMatch match = row.starts_with('!') ? NameMatch() : genes.find(split(row, '\t').at(1));
    // Half go to the proteasome core complex, and half to glycolysis.
    if (match.found() && hidden[match.gene]) {
      row.replace(row.find("GO:"), 10, lines.line_number() % 2 == 0 ? "GO:0005839" : "GO:0006096");
    }
    changed += row + '\n';
  }
  const std::string project = std::regex_replace(
      contents(benchmark("yeast2007")), std::regex("annotations = .*"), "annotations = 'changed.gaf'");
  scratch.write("changed.gaf", changed);
  ASSERT_EQ(genelace({"build", scratch.write("p.toml", project), "--hold-out", held_out(), "--threads", "1",
                      "-o", scratch / "changed"})
                .status,
            0);
  build("yeast2007", {"--hold-out", held_out()});
  EXPECT_TRUE(contents(result / "network.tsv") == contents(scratch / "changed/network.tsv"));
}

}  // namespace
}  // namespace genelace
