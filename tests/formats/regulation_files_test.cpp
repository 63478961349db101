#include <fmt/format.h>

#include "formats/regulation/deletion_files.h"
#include "formats/regulation/edge_files.h"
#include "support/testing.h"

namespace genelace {
namespace {

class RegulationFiles : public testing::Test {
 protected:
  std::string binding(const std::string& name, const std::string& text,
                      const BindingOptions& options = {}) const {
    NameResolver names(genes);
    std::vector<std::string> edges;
    for (const DirectedPair& pair : read_binding(scratch.write(name, text), options, names)) {
      edges.push_back(genes[pair.source].name + '>' + genes[pair.target].name);
    }
    sort_unique(edges);
    return join(edges, " ");
  }

  std::string deletions(const std::string& name, const std::string& text,
                        const DeletionOptions& options = {}) const {
    NameResolver names(genes);
    std::string found;
    for (const DeletionProfile& profile : read_deletions(scratch.write(name, text), options, names)) {
      for (const Measurement& m : profile.measurements) {
        found += fmt::format("{}:{}={:.1f},{:.2f},{:.2f};", genes[profile.deleted].name, genes[m.gene].name,
                             m.log2_ratio, m.p_value, m.adjusted_p);
      }
    }
    return found;
  }

  Scratch scratch;
  GeneIndex genes = genes_named({"HAP4", "MSN4", "REP1", "SOK2", "SWI4"});
};

TEST_F(RegulationFiles, EveryLayoutOfBindingGivesTheSameEdges) {
  for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
           {"a.tsv", "tf\ttarget\tp\nSOK2\tHAP4\t0.001\nsok2\tMSN4\t0\nSOK2\tSWI4\t0.002\n"},
           {"a.csv", "Target;Regulator\nHAP4;SOK2\nMSN4;SOK2\n"},
           {"a.sif", "SOK2 pd HAP4 MSN4\nSWI4\nSOK2 pp SWI4\n"},
           {"a.tsv", "SOK2.YPD\tSWI4\nHAP4\t0.001\t0.5\nMSN4\t1e-9\tNA\nSWI4\t0.1\t1\n"},
           {"a.tsv", "ID\tSOK2\tSWI4\nHAP4\t1\t0\nMSN4\t1\t0\nSWI4\t0\t0\n"},
           {"a.gmt", "SOK2_targets\tna\tHAP4\tMSN4\n"},
           {"Sok2_targets.txt", "HAP4\nMSN4\n"}}) {
    EXPECT_EQ(binding(name, text), "SOK2>HAP4 SOK2>MSN4") << text;
  }
  EXPECT_THAT(error_of([&] { binding("a.tsv", "SOK2\tHAP4\t0.9\nSOK2\tMSN4\t0.8\n"); }),
              HasSubstr("p_column"));
  EXPECT_THAT(error_of([&] { binding("list.txt", "HAP4\nMSN4\n"); }), HasSubstr("named for its factor"));
}

TEST_F(RegulationFiles, EveryLayoutOfDeletionsGivesTheSameProfile) {
  const std::string raw = "SOK2:HAP4=1.0,0.01,nan;SOK2:MSN4=-2.0,0.50,nan;";
  const std::string adjusted = "SOK2:HAP4=1.0,0.01,0.04;SOK2:MSN4=-2.0,0.50,0.90;";
  EXPECT_EQ(deletions("a.tsv", "gene\tknockout\tlog2_ratio\tp\nMSN4\tsok2\t-2\t0.5\nHAP4\tSOK2\t1\t0.01\n"),
            raw);
  EXPECT_EQ(deletions("a.csv", "deleted,gene,fold change,P-value\nSOK2,HAP4,2,0.01\nSOK2,MSN4,0.25,0.5\n"),
            raw);
  EXPECT_EQ(deletions("a.pvals", "GENE COMMON sok2Δ sok2Δ\nHAP4 x 1 0.01\nMSN4 y -2 0.5\n"), raw);
  const Path p_values = scratch.write("p.tsv", "gene\twt\tsok2-del\nMSN4\t1\t0.5\nHAP4\t1\t0.01\n");
  EXPECT_EQ(deletions("a.tsv", "gene\tsok2-del\twt\nHAP4\t1\t0\nMSN4\t-2\t0\n", {.p_values = p_values}), raw);
  EXPECT_EQ(deletions("sok2_vs_wt.csv",
                      "\"\",\"baseMean\",\"log2FoldChange\",\"lfcSE\",\"stat\",\"pvalue\",\"padj\"\n\"HAP4\","
                      "9,1,0.3,3,0.01,0.04\n\"MSN4\",9,-2,3,-1,0.5,0.9\n"),
            adjusted);
  EXPECT_EQ(deletions("SOK2.txt", "logFC logCPM PValue FDR\nHAP4 1 5 0.01 0.04\nMSN4 -2 5 0.5 0.9\n"),
            adjusted);
  EXPECT_EQ(deletions("x.tsv",
                      "logFC\tAveExpr\tt\tP.Value\tadj.P.Val\tB\nHAP4\t-1\t5\t3\t0.01\t0."
                      "04\t1\nMSN4\t2\t5\t1\t0.5\t0.9\t1\n",
                      {.deleted = {{"", "SOK2"}}, .reversed = true}),
            adjusted);
  EXPECT_THAT(error_of([&] { deletions("sok2_swi4.tsv", "gene\tlogFC\nHAP4\t1\nMSN4\t2\n"); }),
              HasSubstr("which gene was deleted"));
  EXPECT_EQ(deletions("sok2_rep1.csv",
                      "ID,p.adjust,P.Value,logFC,Gene.symbol\n1_at,0.04,0.01,1,HAP4\n2_at,0.9,0.5,-2,MSN4\n"),
            adjusted);
  EXPECT_THAT(
      error_of([&] { deletions("a.tsv", "gene\tsok2_lfc\tsok2_padj\nHAP4\t1\t0.1\nMSN4\t-2\t0.5\n"); }),
      HasSubstr("is no deletion"));
  EXPECT_THAT(error_of([&] { deletions("a.tsv", "gene\tsok2\twt\nHAP4\t12\t900\nMSN4\t30\t500\n"); }),
              HasSubstr("look like counts"));
  EXPECT_THAT(error_of([&] { deletions("sok2.tsv", "gene\tlogFC\tp\nHAP4\t1\t7\n"); }),
              HasSubstr("between 0 and 1"));
}

TEST_F(RegulationFiles, ATitleThatSaysLog2IsBelieved) {
  std::string rows;
  for (int i = 0; i < 25; ++i) rows += "HAP4\t0.5\n";
  EXPECT_EQ(deletions("sok2.tsv", "gene\tavg_log2FC\n" + rows), "SOK2:HAP4=0.5,nan,nan;");
}

TEST_F(RegulationFiles, CuffdiffsSampleColumnsTellTheDeletionAndTheDirection) {
  const std::string header = "gene\tsample_1\tsample_2\tstatus\tlog2(fold_change)\tp_value\n";
  const std::string expected = "SOK2:HAP4=1.0,0.01,nan;";
  const std::string reversed = header + "HAP4\tKO\tWT\tOK\t-1\t0.01\nMSN4\tKO\tWT\tNOTEST\t0\t1\n";
  EXPECT_EQ(deletions("sok2KO.diff", reversed), expected);
  EXPECT_EQ(deletions("sok2.diff", reversed, {.reversed = true}), expected);
  EXPECT_EQ(
      deletions(
          "gene_exp.diff",
          header +
              "HAP4\tWT\tsok2\tOK\t1\t0.01\nHAP4\tswi4\tWT\tOK\t2\t0.5\nHAP4\tswi4\tsok2\tOK\t-9\t0.01\n"),
      expected + "SWI4:HAP4=-2.0,0.50,nan;");
  EXPECT_THAT(error_of([&] {
                deletions("sok2.diff", header + "HAP4\tq1\tq2\tOK\t1\t0.1\nHAP4\tq1\tq3\tOK\t1\t0.1\n");
              }),
              HasSubstr("none is called WT"));
}

TEST(KnownSigns, MayBeDualOrOfAComplex) {
  const Scratch scratch;
  const GeneIndex genes = genes_named({"crp", "flhC", "flhD", "ihfA", "ihfB", "lacZ"});
  NameResolver names(genes);
  std::vector<std::string> read;
  for (const auto& [source, target, sign] : read_known_signs(
           scratch.write("k.tsv", "regulator\ttarget\teffect\nCRP\tlacZ\t+-\nIHF\tlacZ\t-\nFlhDC\tcrp\t+\n"),
           {}, "", names)) {
    read.push_back(genes[source].name + ' ' + std::to_string(std::lround(sign)));
  }
  EXPECT_THAT(read, testing::UnorderedElementsAre("crp 0", "ihfA -1", "ihfB -1", "flhC 1", "flhD 1"));
}

}  // namespace
}  // namespace genelace
