#include <fmt/format.h>

#include <set>

#include "cli/simulated.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"

namespace genelace {
namespace {

class Query : public Simulated {
 protected:
  void SetUp() override {
    Simulated::SetUp();
    build("built");
    // A result folder needs nothing else, and can be moved.
    std::filesystem::rename(scratch / "built", result);
    genes = read_gene_names(scratch / "sim/genes.tsv");
    NameResolver names(genes);
    for (GeneSet& set : read_gene_sets(scratch / "sim/truth.gmt", names)) {
      truth[set.id] = std::move(set.genes);
    }
    std::filesystem::remove_all(scratch / "sim");
  }

  bool is_true(const std::string& gene, const std::string& term) const {
    return std::ranges::binary_search(truth.at(term), genes.find(gene).gene);
  }

  Path result = scratch / "moved";
  GeneIndex genes;
  std::map<std::string, GeneList> truth;
};

TEST_F(Query, RankBySumAddsUpTheNetworksScores) {
  const std::set<std::string> seeds{"SIM000001", "SIM000002"};
  std::map<std::string, double> sums;
  for (const Row& link : rows_of(contents(result / "network.tsv"))) {
    if (seeds.contains(link.at("gene_a"))) sums[link.at("gene_b")] += std::stod(link.at("score"));
    if (seeds.contains(link.at("gene_b"))) sums[link.at("gene_a")] += std::stod(link.at("score"));
  }
  const ProcessResult ranked =
      genelace({"rank", result, "--method", "sum", "--seeds", scratch.write("s", "gen1\nGEN2\nnope\n")});
  EXPECT_THAT(ranked.err, HasSubstr("matching no gene: 'nope'"));
  const std::vector<Row> rows = rows_of(ranked.out);
  for (const Row& row : rows) EXPECT_NEAR(std::stod(row.at("score")), sums.at(row.at("gene")), 1e-3);
  EXPECT_EQ(table_from({"rank", result, "--method", "sum", "--seeds", "gen1 gen2", "--exclude",
                        rows.at(0).at("symbol")})
                .at(0),
            rows.at(1));
}

TEST_F(Query, RankFindsATermsUnstudiedGenesAndDistrustsRandomSeeds) {
  std::string best_term;
  for (const Row& row : table_from({"evaluate", result, "--standard", result / "terms.gmt",
                                    "--with-training-genes", "--table", "sets"})) {
    if (best_term.empty()) best_term = row.at("set");
  }
  for (const std::vector<std::string>& extra : {std::vector<std::string>{}, {"--without", "two_hybrid"}}) {
    std::vector<std::string> command{"rank", result, "--seeds", best_term};
    command.insert(command.end(), extra.begin(), extra.end());
    const ProcessResult ranked = genelace(command);
    EXPECT_THAT(ranked.err, HasSubstr("a clear signal"));
    EXPECT_TRUE(is_true(rows_of(ranked.out).at(0).at("gene"), best_term));
  }
  std::string random_seeds;
  for (int gene = 1; gene <= 30; ++gene) random_seeds += fmt::format("gen{},", gene);
  EXPECT_THAT(genelace({"rank", result, "--seeds", random_seeds}).err, HasSubstr("do not trust"));
  EXPECT_THAT(genelace({"rank", result, "--seeds", best_term, "--without", "two_hybrid", "genetic",
                        "purifications", "set0001", "set0002"})
                  .err,
              HasSubstr("no evidence is left"));
  EXPECT_THAT(genelace({"rank", result, "--seeds", best_term, "--without", "genetc"}).err,
              HasSubstr("did you mean 'genetic'"));
}

TEST_F(Query, AnnotatePredictsUnstudiedGenesWithFairProbabilities) {
  double stated = 0;
  double right = 0;
  double sure = 0;
  for (const Row& row : table_from({"annotate", result, "--unannotated", "--top", "1"})) {
    EXPECT_THAT(row.at("neighbours"), HasSubstr("gen"));
    if (std::stod(row.at("probability")) < 0.5) continue;
    ++sure;
    stated += std::stod(row.at("probability"));
    right += is_true(row.at("gene"), row.at("term")) ? 1 : 0;
  }
  EXPECT_GT(sure, 100);
  EXPECT_NEAR(stated / sure, right / sure, 0.07);
  EXPECT_THAT(table_from({"annotate", result, "--genes", "gen7", "--top", "2"}), testing::SizeIs(2));
}

TEST_F(Query, WhyShowsDirectAndIndirectEvidence) {
  const std::vector<Row> links = rows_of(contents(result / "network.tsv"));
  const auto kinds = [&](const Row& link) {
    std::set<std::string> found;
    for (const Row& row : table_from({"why", result, link.at("gene_b"), link.at("gene_a")})) {
      found.insert(row.at("kind") + row.at("channel"));
    }
    return found;
  };
  EXPECT_THAT(
      kinds(*std::ranges::find_if(links, [](const Row& link) { return !link.at("two_hybrid").empty(); })),
      testing::IsSupersetOf({"link", "data_settwo_hybrid"}));
  const std::string evidence = contents(result / "evidence.tsv");
  const auto indirect = std::ranges::find_if(links, [&](const Row& link) {
    return evidence.find(link.at("gene_a") + '\t' + link.at("gene_b")) == std::string::npos;
  });
  EXPECT_THAT(kinds(*indirect), ElementsAre("link", "neighbours_term", "via"));
  EXPECT_EQ(genelace({"why", result, "gen1", "nope"}).err,
            "genelace: 'nope' matches no gene of this result\n");
}

TEST(CommandLine, CorrelateListsTheBestPairs) {
  const Scratch scratch;
  const Path matrix = scratch.write(
      "m.csv", "gene,a,b,c,d,e,f\nA,1,2,3,4,5,-6\n=B,2,4,6,8,10,\nC,5,4,3,2,0,1\nflat,1,1,1,1,1,1\n");
  EXPECT_EQ(genelace({"correlate", matrix, "--top", "1"}).out, "gene_a\tgene_b\tr\nA\t'=B\t1.000000\n");
  EXPECT_THAT(table_from({"correlate", matrix}), testing::SizeIs(3));
}

TEST(CommandLine, AnOutputNeverReplacesAnInputOrItsArchive) {
  const Scratch scratch;
  const std::string matrix = "gene\ta\tb\tc\td\te\nx\t1\t2\t3\t4\t5\ny\t2\t4\t6\t8\t11\n";
  scratch.write("m.tsv", matrix);
  const Path plain = scratch / "m.tsv";
  const Path archive = scratch.write_archive("m.zip", {{"m.tsv", matrix}});
  for (const auto& [input, output] : {std::pair(plain, plain), std::pair(archive / "m.tsv", archive)}) {
    const std::string before = contents(output);
    EXPECT_THAT(genelace({"correlate", input, "-o", output}).err, HasSubstr("one of the command's inputs"));
    EXPECT_EQ(contents(output), before);
  }
}

TEST(CommandLine, AnOutputMayBeNamedLikeAnOptionsChoice) {
  const Scratch scratch;
  scratch.write("bash", "earlier");
  const Path home = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  const ProcessResult result = genelace({"completion", "bash", "-o", "bash"});
  std::filesystem::current_path(home);
  EXPECT_EQ(result.status, 0) << result.err;
}

TEST(CommandLine, EvaluateJudgesAnyEdgeList) {
  const Scratch scratch;
  const auto summary = table_from({"evaluate", scratch.write("n", "a b 3\nc a 2\nd c 1\nb a 0\n"),
                                   "--standard", scratch.write("s.gmt", "one\t\tA\tB\ntwo\t\tC\tD\n")});
  EXPECT_EQ(figure(summary, "links"), 3);
  EXPECT_NEAR(figure(summary, "average_precision"), (1 + 2.0 / 3) / 2, 1e-4);
  EXPECT_NEAR(figure(summary, "chance"), 1.0 / 3, 1e-4);
}

TEST(CommandLine, WrongUsageHasItsOwnStatus) {
  EXPECT_THAT(genelace({"--version"}).out, testing::StartsWith("genelace 0."));
  EXPECT_EQ(genelace({"biuld"}).err, "genelace: unknown command 'biuld'; did you mean 'build'?\n");
  for (const std::vector<std::string>& arguments : {std::vector<std::string>{},
                                                    {"build"},
                                                    {"correlate", "m", "--top", "-1"},
                                                    {"build", "p", "-o", "x", "--method", "other"}}) {
    EXPECT_EQ(genelace(arguments).status, 2);
  }
  EXPECT_EQ(genelace({"correlate", "no-such-file"}).status, 1);
}

TEST_F(Query, EnrichRanksAWholeTableAndListsAFilteredOne) {
  const auto& [term, members] = *truth.begin();
  Random random(1);
  std::string whole = "baseMean,log2FoldChange,pvalue,padj\n";
  std::string filtered = whole;
  std::string gmt = "mine\tna";
  for (GeneId gene = 0; gene < genes.size(); ++gene) {
    const bool fell = std::ranges::binary_search(members, gene);
    const std::string row =
        fmt::format("{},100.5,{},{},{}\n", genes[gene].symbol, fell ? -2 : random.normal(),
                    fell ? 1e-6 : random.uniform(), fell ? 1e-4 : 0.9);
    whole += row;
    filtered += fell ? row : "";
    gmt += fell ? '\t' + genes[gene].name : "";
  }
  const Row ranked = table_from({"enrich", result, "--genes", scratch.write("whole.csv", whole)}).at(0);
  EXPECT_EQ(ranked.at("term") + ranked.at("direction"), term + "down");
  const Row listed = table_from({"enrich", result, "--genes", scratch.write("hits.csv", filtered)}).at(0);
  EXPECT_EQ(listed.at("term") + listed.at("direction"), term);
  gmt += "\nother\tna";
  for (const Gene& gene : genes.genes()) gmt += '\t' + gene.name;
  EXPECT_EQ(
      table_from({"enrich", result, "--genes", scratch / "hits.csv", "--sets", scratch.write("my.gmt", gmt)})
          .at(0)
          .at("term"),
      "mine");
}

TEST_F(Query, EvaluateDoesNotTakeTrainingGenesForATest) {
  EXPECT_THAT(genelace({"evaluate", result / "network.tsv", "--standard", result / "terms.gmt"}).err,
              HasSubstr("no test of it"));
  GeneSets all;
  for (const auto& [id, members] : truth) all.push_back({id, "", members});
  write_gene_sets(scratch / "truth.gmt", all, genes);
  const auto judged = [&](const char* option) {
    return figure(table_from({"evaluate", result, "--standard", scratch / "truth.gmt", option}),
                  "labelled_links");
  };
  EXPECT_LT(5 * judged("--seed=1"), judged("--with-training-genes"));
}

TEST(CommandLine, EvaluateComparesNetworksOnAListOfPairs) {
  const Scratch scratch;
  std::string pairs = "gene_a\tgene_b\n";
  std::string good;
  std::string poor;
  for (int i = 0; i < 50; ++i) {
    pairs += fmt::format("A{0}\tB{0}\n", i);
    good += fmt::format("A{0} B{0} 1\n", i);
    poor += fmt::format("A{} B{} 1\n", i, i < 10 ? i : i - 1);
  }
  const auto summary = table_from({"evaluate", scratch.write("good", good), scratch.write("poor", poor),
                                   scratch / "good", "--standard", scratch.write("pairs.tsv", pairs)});
  EXPECT_EQ(figure(summary, "average_precision"), 1);
  std::vector<double> highs;
  for (const Row& row : summary) {
    if (row.at("measure") == "difference_from_first") highs.push_back(std::stod(row.at("high")));
  }
  EXPECT_THAT(highs, ElementsAre(testing::Lt(-0.7), 0));
}

TEST_F(Query, RankAnswersManySetsAsItDoesEach) {
  const auto many =
      table_from({"rank", result, "--sets",
                  scratch.write("two.gmt", "a\tna\tgen1\tgen2\tgen3\nb\tna\tgen7\n"), "--top", "3"});
  ASSERT_EQ(many.size(), 6);
  Row first = many[0];
  EXPECT_EQ(first.extract("set").mapped() + many[3].at("set"), "ab");
  EXPECT_EQ(first, table_from({"rank", result, "--seeds", "gen1,gen2,gen3"}).at(0));
  EXPECT_EQ(genelace({"rank", result}).status, 2);
}

TEST_F(Query, RankReadsMagmasTableAndPredictsUnlistedGenes) {
  Random random(1);
  const GeneList& raised =
      std::ranges::max_element(truth, {}, [](const auto& term) { return term.second.size(); })->second;
  const GeneId unlisted = raised[0];
  std::string table = "GENE    CHR  START  STOP NSNPS  ZSTAT  P\n";
  for (GeneId gene = 0; gene < genes.size(); ++gene) {
    const double z = random.normal() + (std::ranges::binary_search(raised, gene) ? 6 : 0);
    if (gene != unlisted) {
      table += fmt::format("{}  {}  {}  {}  {}  {:.3f}  0.5\n", genes[gene].symbol, 1 + gene % 9,
                           100'000 * gene, 100'000 * gene + 5000, 1 + gene % 31, z);
    }
  }
  const ProcessResult ranked =
      genelace({"rank", result, "--scores", scratch.write("trait.genes.out", table), "--top", "1200"});
  EXPECT_THAT(ranked.err, testing::AllOf(HasSubstr("gene size"), HasSubstr("other chromosomes"),
                                         HasSubstr("has a signal")));
  const std::vector<Row> rows = rows_of(ranked.out);
  EXPECT_THAT(
      rows, testing::Contains(testing::IsSupersetOf(Row{{"gene", genes[unlisted].name}, {"own_score", ""}})));
  EXPECT_THAT(rows, testing::Contains(testing::Contains(testing::Pair("best_of_locus", "yes"))));
}

TEST_F(Simulated, OneMatrixGivesModulesWithNoProjectAtAnyThreadCount) {
  const Path matrix = std::filesystem::directory_iterator(scratch / "sim/expression")->path();
  ASSERT_EQ(genelace({"build", matrix, "-o", scratch / "one"}).status, 0);
  const std::string modules = genelace({"modules", scratch / "one", "--threads", "1"}).out;
  EXPECT_THAT(modules, testing::StartsWith("gene\tmodule\t"));
  EXPECT_EQ(modules, genelace({"modules", scratch / "one", "--threads", "3"}).out);
  EXPECT_EQ(table_from({"modules", scratch / "one", "--table", "activity"}),
            table_from({"modules", scratch / "one", "--matrix", matrix}));
}

TEST_F(Simulated, OneMatrixKeepsTheSymbolsBesideItsIds) {
  Random random(1);
  const std::array<std::array<int, 6>, 2> patterns{{{3, -3, 1, -1, 2, -2}, {1, 2, 3, -1, -2, -3}}};
  std::string text = "gene_id,gene_name,a,b,c,d,e,f\n";
  for (int gene = 0; gene < 200; ++gene) {
    text += fmt::format("ENSG{0:011}.4,SYM{0}", gene);
    for (const int level : patterns.at(gene % 2)) text += fmt::format(",{:.3f}", level + random.normal() / 4);
    text += '\n';
  }
  for (const char* seed : {"1", "2"}) {  // The second takes the names from the cache.
    ASSERT_EQ(genelace({"build", scratch.write("m.csv", text), "-o", scratch / "one", "--seed", seed,
                        "--cache", scratch / "cache"})
                  .status,
              0);
    const Row best = table_from({"rank", scratch / "one", "--seeds", "SYM1,SYM2"}).at(0);
    EXPECT_THAT(best.at("gene"), testing::StartsWith("ENSG"));
    EXPECT_THAT(best.at("symbol"), testing::StartsWith("SYM"));
  }
  EXPECT_THAT(
      genelace({"build", scratch.write("few.csv", "gene,a,b\nA,1,2\nB,3,4\n"), "-o", scratch / "few"}).err,
      HasSubstr("five or more samples"));
}

TEST_F(Query, AListMayLieInAnArchiveOrAWorkbook) {
  const std::string list = "gen1\ngen2\ngen3\n";
  const auto expected = table_from({"rank", result, "--seeds", "gen1,gen2,gen3", "--top", "3"});
  const std::string enriched = genelace({"enrich", result, "--genes", "gen1,gen2,gen3"}).out;
  for (const Path& path : {scratch.write_archive("s.tar.gz", {{"s.txt", list}}) / "s.txt",
                           scratch.write_workbook("book.xlsx", {{"Sheet1", list}}) / "Sheet1"}) {
    EXPECT_EQ(table_from({"rank", result, "--seeds", path, "--top", "3"}), expected) << path;
    EXPECT_EQ(table_from({"enrich", result, "--genes", path}), rows_of(enriched)) << path;
  }
}

TEST(CommandLine, EvaluateTellsSetsOfEntrezIdsFromScoredPairs) {
  const Scratch scratch;
  const Path network =
      scratch.write("net.tsv", "gene_a\tgene_b\tscore\n11\t12\t0.9\n12\t13\t0.8\n21\t22\t0.7\n13\t23\t0.1\n");
  const auto chance = [&](const std::string& standard) {
    return figure(table_from({"evaluate", network, "--standard", scratch.write("s.txt", standard)}),
                  "chance");
  };
  EXPECT_NEAR(chance("one\tna\t11\t12\t13\ntwo\tna\t21\t22\t23\n"), 6.0 / 15, 1e-3);
  EXPECT_NEAR(chance("gene_a\tgene_b\tx\ty\n11\t12\t13\t23\n21\t22\t13\t23\n"), 2.0 / 6, 1e-3);
}

TEST(CommandLine, RankRefusesOptionsThatWouldDoNothing) {
  for (const char* form : {"--sets", "--scores"}) {
    EXPECT_THAT(genelace({"rank", "r", form, "f", "--table", "channels"}).err,
                HasSubstr("goes with --seeds"));
  }
  EXPECT_THAT(genelace({"rank", "r", "--seeds", "a", "--score", "z"}).err, HasSubstr("goes with --scores"));
}

}  // namespace
}  // namespace genelace
