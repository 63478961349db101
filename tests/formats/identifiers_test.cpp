#include <fmt/format.h>

#include "core/collected_names.h"
#include "formats/annotations/annotation_files.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/pair_files.h"
#include "support/testing.h"

namespace genelace {
namespace {

using enum NameMatch::Kind;

class Identifiers : public testing::Test {
 protected:
  GeneIndex read_info(const NameOptions& options = {}) const {
    std::string info =
        "#tax_id\tGeneID\tSymbol\tLocusTag\tSynonyms\tdbXrefs\tc\tm\tdescription\ttype_of_gene\n";
    for (int i = 1; i <= 40; ++i) {
      info += fmt::format(
          "9606\t{0}\tSYM{0}X\t-\tOLD{0}X\tHGNC:HGNC:{1}|Ensembl:ENSG000000000{0:02}\t1\t-\tenzyme "
          "{0}\t{2}\n",
          i, i + 1, i > 30 ? "ncRNA" : "protein-coding");
    }
    return read_gene_names(scratch.write("gene_info", info), options);
  }
  std::string found(std::string_view name) const {
    const NameMatch match = genes.find(name);
    return match.found() ? genes[match.gene].name
                         : std::array{"", "outside", "ambiguous", "unknown"}[static_cast<size_t>(match.kind)];
  }
  /// A matrix with a row for each of the first `count` numbers.
  std::string error_of_rows(int count, const std::function<std::string(int)>& name) {
    std::string text = "gene\ta\tb\n";
    for (int i = 1; i <= count; ++i) text += name(i) + "\t0.5\t-1\n";
    return error_of([&] { read_matrix(scratch.write("m.tsv", text), names); });
  }

  Scratch scratch;
  GeneIndex genes = read_info({.aliases = {scratch.write("uniprot.tsv", "7\tP12345-2\n")}});
  NameResolver names{genes};
};

TEST_F(Identifiers, EachNamespaceLeadsToItsOwnGene) {
  for (const char* name :
       {"7", "GeneID:7", "HGNC:8", "hgnc:HGNC:8", "ENSG00000000007.12", "ENSG00000000007.1_PAR_Y", "P12345",
        "uniprotkb:P12345-3", "sp|P12345|X_HUMAN", "SYM7X__b0014__JW0013", "OLD7X;SYM7X", "SYM7X (7)",
        "SYM7X|7", "ENSG00000000007_SYM7X"}) {
    EXPECT_EQ(found(name), "SYM7X") << name;
  }
  for (const char* name : {"MGI:7", "CHEBI:7", "clone (7)", "ENSMUSG00000000007"}) {
    EXPECT_EQ(found(name), "unknown") << name;
  }
  for (const char* name : {"SYM7X;SYM8X", "7 /// 8", "ENSG00000000007_ENSG00000000008"}) {
    EXPECT_EQ(found(name), "ambiguous") << name;
  }
  for (const char* name : {"35", "HGNC:36", "ENSG00000000035.2"}) EXPECT_EQ(found(name), "outside") << name;
  EXPECT_EQ(genes[genes.find("7").gene].description, "enzyme 7");
}

TEST_F(Identifiers, NoncodingRowsAreCountedOrKept) {
  EXPECT_EQ(error_of_rows(99, [](int i) { return fmt::format("ENSG000000000{:02}.3", i); }), "no error");
  EXPECT_THAT(names.account().sentences(),
              ElementsAre(HasSubstr("59 rows naming no gene"), HasSubstr("10 rows of non-coding")));
  EXPECT_TRUE(read_info({.noncoding = true}).find("OLD35X").found());
}

TEST_F(Identifiers, ANumberIsAnIdOnlyAmongNumbers) {
  EXPECT_EQ(read_gene_list(scratch.write("a", "SYM1X\n7\nSYM2X\n"), names).size(), 2);
  EXPECT_THAT(names.tally().numbers, ElementsAre("7"));
  NameResolver again(genes);
  EXPECT_EQ(read_gene_list(scratch.write("b", "9\n7\nSYM2X\n"), again).size(), 3);
}

TEST_F(Identifiers, AnotherMammalsSymbolsAreRefused) {
  EXPECT_THAT(error_of_rows(30, [](int i) { return fmt::format("{}{}x", i % 5 == 0 ? "Zfp" : "Sym", i); }),
              HasSubstr("another letter case"));
  names = NameResolver(genes);
  EXPECT_EQ(error_of_rows(30, [](int i) { return fmt::format("Sym{}x", i); }), "no error");
  const Path both =
      scratch.write("m.tsv", "id\tsymbol\ta\nENSMUSG00000000001\tSym1x\t1\nENSMUSG00000000002\tSym2x\t2\n");
  EXPECT_THAT(error_of([&] { read_matrix(both, names); }), HasSubstr("Ensembl ids of another organism"));
}

TEST_F(Identifiers, ADatabasesTaxonMustBeOurs) {
  const auto pairs = [&](const std::string& taxon, const std::string& second) {
    const std::string row = fmt::format(
        "x:A\tx:B\t-\t-\tx:SYM1X(gene name)\t{}\t-\t-\t-\ttaxid:{}\ttaxid:{}\t-\n", second, taxon, taxon);
    return read_interactions(scratch.write("a.mitab", row), {}, {}, names).parts.at(0).pairs;
  };
  EXPECT_THAT(error_of([&] { pairs("10090", "x:SYM2X(gene name)"); }), HasSubstr("its taxon is 10090"));
  EXPECT_EQ(genes[pairs("9606", "x:SYM3X(gene name synonym)|x:SYM2X(gene name)").at(0).b].name, "SYM2X");

  const Ontology ontology{{{"GO:1"}}, {{"GO:1", 0}}};
  const auto annotations = [&](const std::string& rows) {
    return read_annotations(scratch.write("a.gaf", "!gaf-version: 2.2\n" + rows), ontology, names)
        .annotations;
  };
  EXPECT_THAT(error_of([&] { annotations("RGD\t7\tSym1x\t\tGO:1\tx\tIDA\t\tP\t\t\tgene\ttaxon:10116\n"); }),
              HasSubstr("its taxon is 10116"));
  EXPECT_THAT(annotations("MGI\tMGI:7\tMir9\t\tGO:1\tx\tIDA\t\tP\t\t\tgene\ttaxon:9606\n"
                          "CP\tCPX-1\tpair\t\tGO:1\tx\tIDA\t\tP\t\tSYM2X:SYM3X\tprotein_complex\ttaxon:9606\n"
                          "NCBIGene\t1\tx\t\tGO:1\tx\tIDA\t\tP\t\t\tgene\ttaxon:9606\n"
                          "NCBIGene\t2\tx\t\tNOT\tGO:1\tx\tIDA\t\tP\t\t\tgene\ttaxon:9606\n"),
              ElementsAre(testing::Field(&Annotation::gene, genes.find("1").gene)));
}

TEST_F(Identifiers, PastedRowsAreReadAsAFileIs) {
  for (const char* text :
       {"SYM1X\tclone #1\nSYM2X\tclone #2\n",
        "Gene\tNote\nSYM1X\tbinds SYM3X; and SYM4X\nSYM2X\tlike SYM5X\n", "SYM1X # sure\nSYM2X"}) {
    EXPECT_EQ(display_names(resolve_typed_names(text, names), genes), "SYM1X, SYM2X") << text;
  }
}

TEST(FlyNames, NaInCapitalsIsMissingAndInSmallLettersAGene) {
  const Scratch scratch;
  const GeneIndex genes(std::vector<Gene>{{"CG1", "na"}, {"CG2", "nan"}});
  write_gene_names(scratch / "genes", genes);
  const GeneIndex again = read_gene_names(scratch / "genes");
  NameResolver names(again);
  EXPECT_THAT(read_matrix(scratch.write("m", "gene\ta\nna\t1\nNA\t5\nnan\t2\nNaN\t7\n"), names).values,
              ElementsAre(1, 2));
}

TEST(CollectedNames, CaseMattersOnlyWithinAFileAndVersionsNever) {
  std::vector<std::vector<std::string>> files{{"Dl", "dl", "abc", "ENSG00000141510.17"},
                                              {"dl", "ABC", "ENSG00000141510"}};
  for (size_t turn = 0; turn < 2; ++turn) {
    CollectedNames collected;
    for (const auto& names : files) collected.add_file(names);
    const GeneIndex genes = collected.genes();
    EXPECT_EQ(display_names(all_genes(genes.size()), genes), "ABC, Dl, ENSG00000141510, dl");
    EXPECT_EQ(genes.find("DL").kind, kAmbiguous);
    std::ranges::reverse(files);
  }
}

TEST(GffGenes, SegmentsBelongToTheirGeneAndProductsDescribeIt) {
  const Scratch scratch;
  const GeneIndex genes =
      read_gene_names(scratch.write("g.gff3",
                                    "c\t.\tgene\t1\t9\t.\t+\t.\tID=gene:G1;Name=IGHV9\nc\t.\tV_gene_"
                                    "segment\t1\t9\t.\t+\t.\tID=t1;Parent=gene:G1\n"
                                    "c\t.\tCDS\t1\t9\t.\t+\t0\tID=p1;Parent=t1;product=heavy chain%2C "
                                    "variable;Dbxref=UniProtKB:P06710-1\n"));
  ASSERT_EQ(genes.size(), 1);
  EXPECT_EQ(genes[0].description, "heavy chain, variable");
  EXPECT_TRUE(genes.find("P06710").found());
}

}  // namespace

}  // namespace genelace
