#include "formats/annotations/annotation_files.h"
#include "formats/annotations/literature_files.h"
#include "formats/annotations/ontology_files.h"
#include "formats/sequences/blast_table.h"
#include "formats/sequences/sequence_files.h"
#include "support/testing.h"

namespace genelace {
namespace {

using Texts = std::map<std::string, std::string>;

constexpr std::string_view kObo =
    "format-version: 1.2\n\n[Term]\nid: GO:1\nname: root\nnamespace: p\n\n"
    "[Term]\nid: GO:2\nname: child\nnamespace: p\nalt_id: GO:20\nis_a: GO:1 ! root\n\n"
    "[Term]\nid: GO:3\nnamespace: p\nrelationship: part_of GO:2 ! child\nrelationship: regulates GO:1\n\n"
    "[Term]\nid: GO:4\nis_obsolete: true\nreplaced_by: GO:5\n\n[Term]\nid: GO:5\nis_obsolete: "
    "true\nreplaced_by: GO:3\n\n"
    "[Term]\nid: GO:6\nis_obsolete: true\n\n[Typedef]\nid: part_of\n";

std::string gaf_row(const std::string& gene, const std::string& qualifier, const std::string& term,
                    const std::string& taxon = "1") {
  return "DB\tid\t" + gene + '\t' + qualifier + '\t' + term + "\tPMID:1\tida\t\tP\t\t\tgene\ttaxon:" + taxon +
         "\t2005\tDB\n";
}

Texts abstracts(const Path& path) {
  Texts texts;
  const auto read =
      literature_format(path) == LiteratureFormat::kPubmedXml ? read_pubmed_xml : read_medline_text;
  read(path, [&](std::string_view id, std::string_view text) { texts[std::string(id)] = trim(text); });
  return texts;
}

TEST(Obo, FollowsIsAPartOfAndOldIds) {
  const Scratch scratch;
  const Ontology ontology = read_obo(scratch.write("go.obo", kObo));
  ASSERT_EQ(ontology.terms.size(), 3);
  EXPECT_THAT(ontology.terms[2].parents, ElementsAre(1));
  EXPECT_EQ(ontology.by_id.at("GO:20"), 1);
  EXPECT_EQ(ontology.by_id.at("GO:4"), 2);
  EXPECT_FALSE(ontology.by_id.contains("GO:6"));
}

TEST(Gaf, HiddenGenesHaveNoSayInWhatBecomesOfTheOthers) {
  const Scratch scratch;
  const Ontology ontology{{{"GO:1"}}, {{"GO:1", 0}}};
  const GeneIndex genes = genes_named({"A", "B"});
  std::string rows = "DB\tretired\tA\t\tGO:1\tx\tIDA\t\tP\t\t\tgene\ttaxon:1\n";
  for (size_t i = 0; i < 20; ++i) rows += "DB\tB\tB\t\tGO:1\tx\tIDA\t\tP\t\t\tgene\ttaxon:2\n";
  NameResolver names(genes);
  EXPECT_THAT(read_annotations(scratch.write("a.gaf", rows), ontology, names, {false, true}).annotations,
              ElementsAre(testing::Field(&Annotation::gene, 0)));
}

TEST(Gaf, DropsAndCountsWhatDoesNotApply) {
  const Scratch scratch;
  const GeneIndex genes = genes_named({"A", "B"});
  NameResolver names(genes);
  const std::string rows = "!gaf-version: 2.2\n" + gaf_row("A", "involved_in", "GO:20") +
                           gaf_row("B", "", "GO:4") + gaf_row("B", "not|involved_in", "GO:2") +
                           gaf_row("B", "", "GO:6") + gaf_row("B", "", "GO:1", "2");
  const AnnotationFile gaf =
      read_annotations(scratch.write("a.gaf", rows), read_obo(scratch.write("go.obo", kObo)), names);
  ASSERT_EQ(gaf.annotations.size(), 2);
  EXPECT_EQ(gaf.annotations[0].term, 1);
  EXPECT_EQ(gaf.annotations[1].evidence_code, "IDA");
  EXPECT_THAT(names.account().sentences(),
              ElementsAre(HasSubstr("1 row marked NOT"), HasSubstr("1 row of another organism"),
                          HasSubstr("1 row whose term")));
}

TEST(BlastTable, OrdersCoordinatesAndBoundsEvalues) {
  const Scratch scratch;
  NameResolver names;
  const SequenceHits hits =
      read_blast_table(scratch.write("h", "A\tg|p\t80\t9\t0\t0\t1\t9\t195\t26\t0.0\t300\n"), names);
  EXPECT_EQ(hits.hits.at(0).subject_start, 26);
  EXPECT_EQ(hits.hits.at(0).log10_evalue, -300);
  EXPECT_THAT(error_of([&] { read_blast_table(scratch.write("h", "A\tB\t80\n"), names); }),
              HasSubstr("h:1: a BLAST table has 12"));
}

TEST(Fasta, JoinsLinesAndDropsStops) {
  const Scratch scratch;
  Texts records;
  read_fasta(scratch.write("p.faa", ">a one\r\nMK\r\nLV*\r\n\r\n>b\nAA"),
             [&](auto title, auto residues) { records[std::string(title)] = residues; });
  EXPECT_EQ(records, (Texts{{"a one", "MKLV"}, {"b", "AA"}}));
  EXPECT_THAT(names_in_title("lcl|x [gene=thrL] [locus_tag=b0001]"), ElementsAre("lcl|x", "b0001", "thrL"));
}

TEST(Gff, OrdersGenesAndReadsTopology) {
  const Scratch scratch;
  const GeneOrder order = read_gene_order(scratch.write(
      "g.gff",
      "##gff-version "
      "3\nplasmid\t.\tregion\t1\t9\t.\t+\t.\tIs_circular=true\nchr\t.\tCDS\t500\t600\t.\t+\t0\tID=cds-B\n"
      "chr\t.\tCDS\t10\t90\t.\t-\t0\tID=A\nchr\t.\tCDS\t700\t800\t.\t+\t0\tID=cds-B\nplasmid\t.\tCDS\t1\t9\t."
      "\t+\t0\tID=2_1\n##FASTA\n>chr\nACGT\n"));
  ASSERT_EQ(order.proteins.size(), 3);
  EXPECT_THAT(order.proteins[0].ids, ElementsAre("2_1", "plasmid_1"));
  EXPECT_THAT(order.proteins[2].ids, ElementsAre("cds-B", "B"));
  EXPECT_EQ(order.proteins[2].locus.position, 1);
  EXPECT_TRUE(order.contigs[0].circular);
  EXPECT_FALSE(order.contigs[1].circular);
}

TEST(Abstracts, XmlAndMedlineGiveTheSameText) {
  const Scratch scratch;
  const Texts expected{{"1", "CDC28 & more Binds CLN2."}, {"2", "Short"}};
  EXPECT_EQ(abstracts(scratch.write(
                "a.xml",
                "<?xml "
                "version=\"1.0\"?><Set><PubmedArticle><MedlineCitation><PMID>1</PMID><ArticleTitle><i>CDC28</"
                "i> &amp; more</ArticleTitle>"
                "<AbstractText>Binds "
                "CLN2.</AbstractText><Comments><PMID>9</PMID></Comments></MedlineCitation></PubmedArticle>"
                "<MedlineCitation><PMID>2</PMID><ArticleTitle>Short</ArticleTitle></MedlineCitation></Set>")),
            expected);
  EXPECT_EQ(abstracts(scratch.write("a.nbib",
                                    "\nPMID- 1\nTI  - CDC28 & more\nAB  - Binds\n      CLN2.\nAU  - Ura3 A\n "
                                    "     Jr\n\nPMID- 2\nTI  - Short\n")),
            expected);
  EXPECT_THAT(error_of([&] { abstracts(scratch.write("a.xml", "<Set>\n<PMID>1</Set>")); }),
              HasSubstr("a.xml:2: bad XML"));
}

TEST(GenePapers, ComeInThreeLayouts) {
  const Scratch scratch;
  const GeneIndex genes({{"YA", "AAA1", {"851"}}, {"YB", "", {"852"}}});
  for (const char* text :
       {"#tax_id\tGeneID\tPubMed_ID\n9\t1\t5\n9\t2\t5\n9\t3\t5\n4932\t851\t77\n4932\t852\t77\n",
        "77\tA, B (1999)\tAAA1\tYA\tReviews\tS1\n77\tA, B (1999)\t\tYB\tReviews\tS2\n",
        "gene,pubmed\nAAA1,77\nYB,77\n"}) {
    NameResolver names(genes);
    std::map<std::string, GeneList> papers;
    read_gene_papers(scratch.write("t", text), names,
                     [&](auto paper, GeneId gene) { papers[std::string(paper)].push_back(gene); });
    EXPECT_EQ(papers, (std::map<std::string, GeneList>{{"77", {0, 1}}})) << text;
    EXPECT_THAT(names.tally().unknown, IsEmpty());
  }
}

TEST_F(RealData, PubmedSamplesAreReadWhole) {
  const Texts medline = abstracts(data("formats/medline16n0902.xml.gz"));
  EXPECT_EQ(std::ranges::count_if(medline, [](const auto& record) { return !record.second.empty(); }), 604);
  EXPECT_THAT(abstracts(data("formats/pubmed_medline_sample.nbib")).at("16403221"),
              HasSubstr("The ASTRAL compendium"));
  EXPECT_THAT(abstracts(data("formats/pubmed_efetch_sample.xml")), Not(IsEmpty()));
}

TEST(Gaf, GivesPapersDatesAndFamiliesOfOneAncestor) {
  const Scratch scratch;
  const Ontology ontology{{{"GO:0000001", "", "biological_process"}}, {{"GO:0000001", 0}}};
  const GeneIndex genes = genes_named({"A", "B", "C"});
  std::string rows = "!gaf-version: 2.2\n";
  for (const auto& [gene, node] : {std::pair("A", "1"), {"B", "2"}, {"C", "1"}}) {
    rows += std::string("DB\t") + gene + '\t' + gene + "\t\tGO:0000001\tGO_REF:33|PMID:21\tIBA\tPANTHER:PTN" +
            node + "|MGI:5\tP\t\t\tgene\ttaxon:1\t20170228\tGO\n";
  }
  NameResolver names(genes);
  const AnnotationFile file = read_annotations(scratch.write("a.gaf", rows), ontology, names);
  EXPECT_THAT(file.annotations.at(0).papers, ElementsAre(21));
  EXPECT_EQ(file.annotations.at(0).date, 20170228);
  EXPECT_THAT(file.families, ElementsAre(GeneList{0, 2}));
}

TEST(Gff, AGeneSpansItsRowsInAnyOrder) {
  const Scratch scratch;
  const GeneOrder order = read_gene_order(
      scratch.write("g.gff", "chr\t.\tCDS\t700\t800\t.\t-\t0\tID=A\nchr\t.\tCDS\t10\t690\t.\t-\t0\tID=A\n"));
  EXPECT_EQ(order.proteins.at(0).start, 10);
  EXPECT_EQ(order.proteins.at(0).end, 800);
}

}  // namespace
}  // namespace genelace
