#include <fmt/format.h>

#include "formats/annotations/long_tables.h"
#include "formats/annotations/ontology_files.h"
#include "formats/expression/matrix_files.h"
#include "formats/pairs/pair_files.h"
#include "support/testing.h"

namespace genelace {
namespace {

class Layouts : public testing::Test {
 protected:
  /// Thirty rows, in which {0} is the row's number and {1} a fraction.
  Path table(const std::string& header, const std::string& row) const {
    std::string text = header + '\n';
    for (int i = 0; i < 30; ++i) text += fmt::format(fmt::runtime(row), i + 1, 0.01 + 0.03 * i) + '\n';
    return scratch.write("t.tsv", text);
  }

  static std::string samples(const Path& path, const MatrixColumns& columns = {}) {
    NameResolver names;
    const Matrix matrix = read_matrix(path, names, {columns});
    return fmt::format("{} {}: {}", matrix.height(), names.label(matrix.genes[0]), join(matrix.columns, " "));
  }

  std::string pairs(const std::string& text, const PairColumns& columns = {},
                    const std::string& score = "none") const {
    NameResolver names;
    std::string found;
    const EdgeLists lists = read_edge_lists(scratch.write("p.csv", text), columns, score, names);
    for (const ScoredPair& pair : lists.parts.at(0).pairs) {
      found += names.label(pair.a) + '-' + names.label(pair.b) + ' ';
    }
    return found;
  }

  Scratch scratch;
};

TEST_F(Layouts, OnlySamplesAreSamples) {
  for (const auto& [header, row] : std::vector<std::pair<std::string, std::string>>{
           {"#chr\tstart\tend\tgene_id\ta\tb", "chr{0}\t{0}0\t{0}5\tG{0}\t-{1}\t{1}"},
           {"Table S4\t\t\nstart\t\twhere it starts\nlocus\tframe\tstart\tstop\tphage\tproduct\ta\tb\tp2\tp3",
            "G{0}\t-1\t{0}0\t{0}5\t\tan enzyme\t{1}\t{1}\t\t"},
           {"gene\tbaseMean\tlog2FoldChange\tlfcSE\tstat\tpvalue\tpadj\ta\tb",
            "G{0}\t7.5\t-1.5\t0.2\t3.1\t{1}\t{1}\t{0}\t9"},
           {"gene\tlogFC\tAveExpr\tt\tP.Value\tB\ta\tb", "G{0}\t-1.5\t7.5\t3.1\t{1}\t0.5\t{0}.5\t9.5"},
           {"gene\ta\tDetection Pval\tb\tDetection Pval", "G{0}\t{0}.5\t{1}\t9.5\t{1}"},
           {"gene\ta\ta.call\tb\tb.call", "G{0}\t{0}.5\t{1}\t9.5\t{1}"},
           {"Geneid\tChr\tStart\tEnd\tStrand\tLength\ta\tb", "G{0}\t1;1\t5;9\t7;12\t+;+\t900\t{0}\t7"},
           {"\tgene\ta\tb\ngroup\t\tcontrol\theat", "{0}\tG{0}\t{1}\t-{1}"},
           {"\tcontrol\t\t\ngene\ta\tb\tnote", "G{0}\t{1}\t-{1}\tgood enough"}}) {
    EXPECT_EQ(samples(table(header, row)), "30 G1: a b") << header;
  }
  EXPECT_EQ(
      samples(table("gene\ta_tpm\tb_tpm\tc_tpm\ta_count\tb_count\tc_count", "G{0}\t3.5\t4.5\t5.5\t7\t8\t9")),
      "30 G1: a_count b_count c_count");
  EXPECT_THAT(error_of([&] { samples(table("s1\ts2\ts3", "{1}\t2.5\t3.5")); }),
              HasSubstr("one must name the genes"));
  EXPECT_THAT(error_of([&] { samples(table("s1\ts2\ts3", "{0}00\t25\t35")); }),
              HasSubstr("one must name the genes"));
}

TEST_F(Layouts, TheUserCanPickColumnsAndRows) {
  const Path path = table("id\tsymbol\tq\tLFQ a\tLFQ b\tc", "P{0}\tG{0}\t{1}\t1.5\t-2.5\t3.5");
  EXPECT_EQ(samples(path, {.samples = {"lfq*"}}), "30 P1: LFQ a LFQ b");
  EXPECT_EQ(samples(path, {.genes = {"symbol"}, .samples = {"4", "6-"}}), "30 G1: LFQ a c");
  EXPECT_EQ(samples(path, {.samples = {"c"}, .where = {{"q", {">= 0.04", "<0.11"}}}}), "3 P2: c");
  EXPECT_THAT(error_of([&] { samples(path, {.samples = {"5-9"}}); }), HasSubstr("column 9"));
  EXPECT_EQ(pairs("a,b,p\nA1,B1,0.9\nA1,C1,0.1\nB1,C1,NA\n", {.where = {{"p", {"> 0.5"}}}}), "A1-B1 ");
}

TEST_F(Layouts, SamplesInRowsAreReadOrAskedAbout) {
  const Path path = scratch.write("t.csv", "sample_id,T,P,Total\ns1,0.5,1.5,3\ns2,-1,2,4\n");
  EXPECT_THAT(error_of([&] { samples(path); }), HasSubstr("transposed = true"));
  EXPECT_EQ(samples(path, {.transposed = true}), "3 T: s1 s2");
  EXPECT_EQ(samples(scratch.write("e.csv", ",ENSG00000000001,ENSG00000000002\ns1,0.5,1.5\n")),
            "2 ENSG00000000001: s1");
}

TEST_F(Layouts, TheLogOfZeroIsMissing) {
  NameResolver names;
  EXPECT_THAT(read_matrix(scratch.write("m", "gene\ta\tb\nG1\t-Inf\t2\nG2\t1\t3\n"), names).values,
              ElementsAre(testing::IsNan(), 2, 1, 3));
  EXPECT_THAT(names.account().notes, ElementsAre(HasSubstr("-Inf")));
}

TEST_F(Layouts, AHeaderIsNoPair) {
  for (const std::string header : {"Kinase,Substrate", "miRNA,mRNA", "x,y", "Effector,Host", "#a,b_gene"}) {
    EXPECT_EQ(pairs(header + "\nCDC28,SIC1\nCDC28,WHI5\n"), "CDC28-SIC1 CDC28-WHI5 ") << header;
  }
  EXPECT_EQ(pairs("Egf,Egfr\nTgfb1,Tgfbr1\n"), "Egf-Egfr Tgfb1-Tgfbr1 ");
  EXPECT_EQ(pairs("a,b,synonyms\nA1,B1,s;t\nA2,B2,s;t;u\nA3,B3,s;t\n"), "A1-B1 A2-B2 A3-B3 ");
  EXPECT_EQ(pairs("protein1 protein2 experimental combined_score\nA1 B1 0 900\nA1 C1 700 700\n", {},
                  "experimental"),
            "A1-C1 ");
}

TEST_F(Layouts, ACellMayListSeveralSets) {
  const GeneIndex genes({{"E1", "A"}, {"E2", "B"}, {"E3", "C"}, {"E4", "D"}});
  for (const char* text : {"Gene\tGene "
                           "name\tReliability\tplace\nE1\tA\tgood\tER\nE2\tB\tgood\tER;"
                           "nucleus\nE3\tC\tgood\tnucleus\nE4\tD\tgood\tER\n",
                           "gene\tplace\nA\tER\nB\tER, nucleus\nC\tnucleus\nD\tER\n"}) {
    NameResolver names(genes);
    EXPECT_THAT(member_lists(read_memberships(scratch.write("s.tsv", text), {}, names)),
                ElementsAre(GeneList{0, 1, 3}, GeneList{1, 2}))
        << text;
  }
}

TEST_F(Layouts, CellsArePooledAlikeFromATableAndFromMatrixMarket) {
  const CellPools pools = read_cell_pools(
      scratch.write("cells.csv", ",depth,sample,cluster\nAA.1,9,x,1\nAC.1,9,x,2\nAG.1,9,x,1\n"), {});
  scratch.write("10x/features.tsv",
                "G1\ta\tGene Expression\nG2\tb\tGene Expression\nCD3\tc\tAntibody Capture\n");
  scratch.write("10x/barcodes.tsv", "AA-1\nAC-1\nAG-1\nAT-1\n");
  const std::string entries =
      "%%MatrixMarket matrix coordinate integer general\n3 4 5\n1 1 2\n1 3 5\n2 2 1\n3 1 9\n";
  scratch.write("10x/matrix.mtx", entries + "2 4 7\n");
  for (const Path& path : {scratch / "10x", scratch / "10x/matrix.mtx",
                           scratch.write("t.csv", "gene,AA-1,AC-1,AG-1,AT-1\nG1,2,0,5,0\nG2,0,1,0,7\n")}) {
    NameResolver names;
    const Matrix matrix = read_matrix(path, names, {.pools = &pools});
    EXPECT_THAT(matrix.columns, ElementsAre("x/1", "x/2"));
    EXPECT_THAT(matrix.values, ElementsAre(7, 0, 0, 1));
  }
  NameResolver names;
  EXPECT_THAT(error_of([&] { read_matrix(scratch / "10x", names); }), HasSubstr("`pool`"));
  scratch.write("10x/matrix.mtx", entries);
  EXPECT_THAT(error_of([&] { read_matrix(scratch / "10x", names, {.pools = &pools}); }),
              HasSubstr("cut short"));
}

TEST_F(Layouts, AScoreMayComeBeforeTheGenesButAnIdIsNoScore) {
  NameResolver names;
  const EdgeLists lists = read_edge_lists(table("pW\tgene_a\tgene_b", "{1}\tG{0}\tH{0}"), {}, "", names);
  EXPECT_EQ(lists.score_title, "pW");
  EXPECT_FALSE(read_edge_lists(table("edge\tgene_a\tgene_b", "7{0}\tG{0}\tH{0}"), {}, "", names).scored);
}

TEST_F(Layouts, AnEmptyColumnHoldsNoSets) {
  NameResolver names;
  EXPECT_EQ(read_gene_table(table("gene\tnote\tplace", "G{0}\t\tnucleus"), {}, names).at(0).genes.size(), 30);
}

TEST_F(Layouts, PointsThatMarkThousandsAreNotTakenForDecimals) {
  EXPECT_THAT(error_of([&] { samples(table("gene\ts1\ts2", "G{0}\t5\t{0}.250\nH{0}\t1.100\t{0}")); }),
              HasSubstr("thousands"));
  EXPECT_EQ(samples(table("gene\ts1\ts2", "G{0}\t5\t{0}.250")), "30 G1: s1 s2");
}

TEST_F(Layouts, AnOntologyMayStateItsNamespaceOnce) {
  EXPECT_EQ(
      read_obo(scratch.write("a.obo", "default-namespace: process\n[Term]\nid: GO:1\n")).terms.at(0).aspect,
      "process");
}

TEST_F(Layouts, AZeroTellsAColumnsNumberFromATitle) {
  const Path path = table("\t0\t1\t2", "G{0}\t-{1}\t{1}\t{0}.5");
  EXPECT_EQ(samples(path, {.genes = {"01"}, .samples = {"2-"}}), "30 G1: 0 1 2");
  EXPECT_EQ(samples(path, {.samples = {"2", "02"}}), "30 G1: 0 2");
}

TEST_F(Layouts, ALineOfNoBreakSpacesIsBlank) {
  EXPECT_EQ(samples(scratch.write("m.txt", "gene a b\n\u00A0\nG1 0.5 1.5\nG2 -1 2.5\n")), "2 G1: a b");
}

TEST_F(Layouts, PunctuationKeepsCellsApart) {
  const CellPools pools = read_cell_pools(scratch.write("cells.csv", "1_11,x\n11_1,y\nAC-1,y\n"), {});
  EXPECT_EQ(pools.find("1_11"), 0);
  EXPECT_EQ(pools.find("11_1"), 1);
  EXPECT_EQ(pools.find("ac.1"), 1);
}

TEST(ColumnTitles, OnlyALogarithmOfAPValueIsNone) {
  for (const char* title : {"ortholog_pvalue", "Paralog FDR", "logrank_pval"}) {
    EXPECT_TRUE(is_p_title(title)) << title;
  }
  for (const char* title : {"-log10(pvalue)", "negLogFDR", "ratio_log_pval", "ortholog_log10_pvalue"}) {
    EXPECT_FALSE(is_p_title(title)) << title;
  }
}

}  // namespace
}  // namespace genelace
