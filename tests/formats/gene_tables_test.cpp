#include "formats/annotations/long_tables.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/gene_scores.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/pair_files.h"
#include "formats/text/table_writer.h"
#include "support/testing.h"

namespace genelace {
namespace {

class GeneTables : public testing::Test {
 protected:
  Path file(std::string_view bytes) const { return scratch.write("t.tsv", bytes); }

  Scratch scratch;
  GeneIndex genes{{{"YA", "ARG5,6"}, {"YB", "IMP2'"}, {"YC", "MF(ALPHA)1"}, {"YD", "OCT1"}}};
  NameResolver names{genes};
};

TEST_F(GeneTables, SgdFeaturesGiveTheUniverse) {
  const GeneIndex sgd =
      read_gene_names(file("S000000001\tORF\tVerified\tYAL001C\tTFC3\tFUN24|TSV115\t5\" long\n"
                           "S000000002\tCDS\t\t\t\t\tYAL001C\n"
                           "S000000003\tORF\tDubious\tYAL069W\t\t\tchromosome 1\n"));
  ASSERT_EQ(sgd.size(), 1);
  for (const char* name : {"yal001c", "TFC3", "TSV115", "S000000001"}) {
    EXPECT_TRUE(sgd.find(name).found()) << name;
  }
  EXPECT_EQ(sgd.find("YAL069W").kind, NameMatch::Kind::kOutside);
}

TEST_F(GeneTables, GeneInfoGivesEntrezIds) {
  const GeneIndex ncbi = read_gene_names(
      file("#tax_id\tGeneID\tSymbol\tLocusTag\tSynonyms\tdbXrefs\tc\tm\td\ttype_of_gene\n"
           "9606\t7157\tTP53\t-\tP53|LFS1\tMIM:191170|HGNC:HGNC:11998\t17\t-\tx\tprotein-coding\n"
           "9606\t1\tNEWENTRY\t-\t-\t-\t-\t-\tx\tother\n"));
  ASSERT_EQ(ncbi.size(), 1);
  for (const char* name : {"7157", "TP53", "LFS1", "HGNC:11998"}) {
    EXPECT_TRUE(ncbi.find(name).found()) << name;
  }
  EXPECT_FALSE(ncbi.find("191170").found());
}

TEST_F(GeneTables, ListsAreReadAsPeopleTypeThem) {
  for (const char* text : {"YA\nYB\nYC\n", "Gene\r\n\r\narg5,6\r\nIMP2'\r\nMF(ALPHA)1\r\nYA", "YA, YB; YC",
                           "ARG5,6 YB\nYC", "gene\tp\nYA\t0.1\nYB\t0.2\nYC\t0.3\n", "1,YA\n2,YB\n3,YC\n",
                           "YA # like YD\nYB\nYC\n", "gene\tpartner\nYA\tYD\nYB\tYD\nYC\tYD\n"}) {
    EXPECT_THAT(read_gene_list(file(text), names), ElementsAre(0, 1, 2)) << text;
  }
  EXPECT_THAT(names.tally().complaints(), IsEmpty());
}

TEST_F(GeneTables, DatesAndUnknownNamesAreReported) {
  read_gene_list(file("YA\n1-Oct\nNOPE\n"), names);
  EXPECT_THAT(names.tally().complaints(),
              ElementsAre(HasSubstr("no gene: 'NOPE'"), HasSubstr("dates: '1-Oct'")));
}

TEST_F(GeneTables, HostileNamesStayTextAndSurviveARoundTrip) {
  const GeneIndex hostile({{"=SUM(A1)", "@x", {"+y"}}, {"\"quoted", "<script>"}, {"#hash"}});
  write_gene_names(scratch / "genes", hostile);
  EXPECT_THAT(contents(scratch / "genes"), HasSubstr("\n'=SUM(A1)\t'@x\t'+y\t\n"));
  const GeneIndex again = read_gene_names(scratch / "genes");
  for (GeneId gene = 0; gene < hostile.size(); ++gene) EXPECT_EQ(again[gene].name, hostile[gene].name);

  write_gene_sets(scratch / "sets", {{"-id", "a\tb", {0, 1, 2}}}, hostile);
  NameResolver hostile_names(hostile);
  const GeneSets sets = read_gene_sets(scratch / "sets", hostile_names);
  EXPECT_EQ(sets.at(0).id, "-id");
  EXPECT_THAT(sets.at(0).genes, ElementsAre(0, 1, 2));
}

TEST_F(GeneTables, EdgeListsFindTheirColumns) {
  const ScoredPairs expected{{0, 1, 0.5}, {1, 2, 2}};
  for (const char* text :
       {"YA YB 0.5\nYC  YB 2\nYA YA 9\n", "from,to,weight\n\"ARG5,6\",yb,0.5\nYB,YC,2\nYA,YD,NA\n",
        "Table 2\nx;y;z\nYA;YB;0,5\nYB;YC;2\n", "pubmed\tgene1\tgene2\tscore\n7\tYA\tYB\t0.5\n8\tYB\tYC\t2\n",
        "YA\tpp\tYB\t0.5\nYB\tpp\tYC\t2\n"}) {
    const EdgeLists lists = read_edge_lists(file(text), {}, "", names);
    EXPECT_TRUE(lists.scored);
    EXPECT_EQ(lists.parts.at(0).pairs, expected) << text;
  }
  EXPECT_FALSE(read_edge_lists(file("gene_a\tgene_b\tpubmed\nYA\tYB\t123\n"), {}, "", names).scored);
  EXPECT_THAT(error_of([&] { read_edge_lists(file("a\tb\tscore\nYA\tYB\t1\n"), {}, "scor", names); }),
              HasSubstr("did you mean 'score'"));
}

TEST_F(GeneTables, ATypedRowKeepsItsGenesAmongUnknownNames) {
  EXPECT_THAT(read_gene_list(file("YA,YB,x1,x2,x3"), names), ElementsAre(0, 1));
  EXPECT_EQ(names.tally().unknown.size(), 3);
}

TEST_F(GeneTables, ColumnsAreFoundWithoutANamesFile) {
  const std::map<std::string, std::string> genes_of_table{
      {"1017\t595\tY2H\tBioGRID\n1019\t595\tAPMS\tIntAct\n", "1017 595 1019"},
      {"ORF A\tSymbol A\tORF B\tSymbol B\nY1\ts1\tY2\ts2\n", "Y1 Y2"},
      {"CDC28\tactivates\tCLN2\n", "CDC28 CLN2"},
      {"Prey ORF\tBait ORF\nP1\tB1\n", "B1 P1"},
      {"#gene_a,gene_b,pubmed\nA1,B1,7\n", "A1 B1"},
      {"Table S1, two-hybrid hits\nbait,prey,score\nA1,B1,3\nA1,C1,2\n", "A1 B1 C1"}};
  for (const auto& [text, expected] : genes_of_table) {
    NameResolver any;
    read_interactions(file(text), {}, {}, any);
    EXPECT_EQ(join(any.collected(), " "), expected) << text;
  }
}

TEST_F(GeneTables, AmbiguousPairTablesAreRefused) {
  const auto error = [&](const char* text, const PairColumns& columns = {}) {
    return error_of([&] { read_edge_lists(file(text), columns, "", names); });
  };
  EXPECT_THAT(error("gene_a\tgene_b\tyear\tarea\nYA\tYB\t1999\t2\n"),
              HasSubstr("several columns could be the score"));
  EXPECT_THAT(error("bait\tprey\nYA\tYB\n\tYC\n"), HasSubstr("fill them down"));
  EXPECT_EQ(read_edge_lists(file("YA\tpp\tYB\tYC\n"), {}, "", names).parts[0].pairs.size(), 2);
  EXPECT_THAT(error("gene1,gene2,type\nYA,YB,genetic\n", {.where = {{"type", {"genetic", "physcial"}}}}),
              HasSubstr("'physcial'"));
  EXPECT_TRUE(read_edge_lists(file("gene1,gene2,P-value\nYA,YB,5%\n"), {}, "", names).lower_is_better);
}

TEST_F(GeneTables, ASetWithoutADescriptionKeepsItsFirstGene) {
  EXPECT_THAT(read_gene_sets(file("one\tYA\tYB\tYC\n"), names).at(0).genes, ElementsAre(0, 1, 2));
}

TEST_F(GeneTables, TinyPValuesKeepTheirOrder) {
  const ScoredPairs pairs =
      read_edge_lists(file("YA YB 1e-200\nYA YC 1e-100\n"), {}, "", names).parts.at(0).pairs;
  EXPECT_LT(pairs.at(0).score, pairs.at(1).score);
}

TEST_F(GeneTables, AnObservationCountsOnce) {
  const Path path = file(
      "gene_a\tgene_b\tsystem\ttype\tpubmed\tdatabase\n"
      "YA\tYB\tY2H\tphysical\t1\tMIPS\nYB\tYA\ty2h\tPhysical\t1\tIntAct\nYA\tYB\tY2H\tphysical\t2\tMIPS\n"
      "YA\tYA\tY2H\tphysical\t2\tMIPS\nYC\tYD\tLethal\tgenetic\t3\tMIPS\n");
  const auto parts = read_interactions(path, {.split_by = "type"}, {}, names).parts;
  ASSERT_EQ(parts.size(), 2);
  EXPECT_EQ(parts[0].part, "genetic");
  EXPECT_EQ(parts[1].pairs, (ScoredPairs{{0, 1, 2}}));
  EXPECT_EQ(read_interactions(path, {.where = {{"type", {"GENETIC"}}}}, {}, names).parts.at(0).pairs,
            (ScoredPairs{{2, 3, 1}}));
}

TEST_F(GeneTables, PurificationsHoldTheirBait) {
  EXPECT_THAT(read_purifications(file("purification\tbait\tprey\np1\tYA\tYB\np2\tYA\tYC\np1\tYA\tYD\n"), {},
                                 "", names),
              ElementsAre(GeneList{0, 1, 3}, GeneList{0, 2}));
  EXPECT_THAT(read_purifications(file("prey,bait\nYB,YA\nYC,YA\n"), {}, "", names),
              ElementsAre(GeneList{0, 1, 2}));
}

TEST_F(GeneTables, LongProfilesAreZeroWhereAbsent) {
  const Matrix matrix =
      read_profiles(file("drug\tgene\tfitness\nheat\tYB\t2\nsalt\tYA\t-1\nHeat\tYA\t3\n"), {}, names);
  EXPECT_THAT(matrix.genes, ElementsAre(0, 1));
  EXPECT_THAT(matrix.values, ElementsAre(3, -1, 2, 0));
}

TEST_F(GeneTables, MembershipsComeInThreeLayouts) {
  for (const Path& path : {scratch.write("a.gmt", "ER\tna\tYA\tYB\nnucleus\t\tYC\tYB\n"),
                           scratch.write("b.tsv", "gene\tER\tnucleus\nYA\t1\t0\nYB\t1\t1\nYC\t0\t1\n"),
                           scratch.write("c.csv", "ER,YA\nER,YB\nnucleus,YB\nnucleus,YC\n")}) {
    EXPECT_THAT(member_lists(read_memberships(path, {}, names)), ElementsAre(GeneList{0, 1}, GeneList{1, 2}))
        << path;
  }
}

TEST_F(GeneTables, AGenesStrongestRowGivesItsScore) {
  const auto first_score = [&](std::string_view text) {
    return read_gene_scores({file(text)}, "", names).value_or(GeneScores()).scores.at(0);
  };
  EXPECT_NEAR(first_score("gene\tpvalue\nYA\t0.025\nYA\t1\nYB\t0.5\n"), 1.96, 0.01);
  EXPECT_EQ(first_score("gene\trank\nYA\t1\nYB\t2\nYA\t3\n"), -1);
  EXPECT_EQ(first_score("gene\tlogFC\nYA\t0.5\nYB\t2\nYA\t-3\n"), -3);
}

TEST_F(GeneTables, AGeneThatHalvesGoesDownHoweverThatIsWritten) {
  for (const char* text :
       {"gene,log2FC,pvalue\nYA,-1,0.01\nYB,0.5,0.5\n", "gene,FoldChange,pvalue\nYA,0.5,0.01\nYB,1.4,0.5\n",
        "gene,FoldChange,pvalue\nYA,-2,0.01\nYB,1.4,0.5\n", "gene,FC,pvalue\nYB,0.5,0.5\nYA,-0.9,0.01\n",
        "gene,Ratio,pvalue\nYA,0.5,0.01\nYB,1.4,0.5\n",
        "id,foldChange,log2FoldChange,pval\nYA,0.5,-1,0.01\nYB,1.4,0.5,0.5\n",
        "gene,Difference,-Log p-value\nYA,-1,2\nYB,0.5,0.30103\n"}) {
    const GeneScores found = read_gene_scores({file(text)}, "", names).value();
    EXPECT_NEAR(found.scores[0], -2.576, 1e-3) << text;
    EXPECT_NEAR(found.scores[1], 0.674, 1e-3) << text;
  }
  EXPECT_EQ(read_gene_scores({file("gene,FC\nYA,0.5\nYB,4\n")}, "", names).value().scores[0], -1);
  EXPECT_TRUE(read_gene_scores({file("gene,pvalue\nYA,0.5\nYB,0.1\n")}, "", names).value().is_one_sided);
}

TEST_F(GeneTables, AListsTitleIsNotTakenForAnAlias) {
  const GeneIndex human({{"MCM2"}, {"MCM3"}, {"MYC"}, {"PSMB5", "", {"X"}}, {"THOP1", "", {"TOP", "HITS"}}});
  const auto read = [&](const char* text) {
    NameResolver own(human);
    return read_gene_list(file(text), own);
  };
  for (const char* text :
       {"\"\",\"x\"\n\"1\",\"MCM2\"\n\"2\",\"MCM3\"\n", "x\nmcm2\nmcm3\n", "Top hits\nMCM2\nMCM3\n"}) {
    EXPECT_THAT(read(text), ElementsAre(0, 1)) << text;
  }
  EXPECT_THAT(read("Myc\nMCM2\n"), ElementsAre(0, 2));
  EXPECT_THAT(read("TOP\nMCM2\n"), ElementsAre(0, 4));
}

TEST_F(GeneTables, AControlCharacterInANameIsASpace) {
  NameResolver any;
  for (const char* name : {"A\tz", "A b", "A\nb", "\r"}) any.resolve(name);
  EXPECT_THAT(any.collected(), ElementsAre("A z", "A b"));
  const GeneIndex listed = read_gene_names(file("gene,symbol\n\"A\tb\",x\nA b,x\nC,y\nD,z\nE,w\n"));
  EXPECT_EQ(listed.size(), 4);
  EXPECT_EQ(listed[0].name, "A b");
  const Path gff = scratch.write("a.gff", "chr\t.\tgene\t1\t9\t.\t+\t.\tID=A%09b\n");
  EXPECT_EQ(read_gene_names(gff)[0].name, "A b");
}

}  // namespace
}  // namespace genelace
