#include <fmt/format.h>
#include <regex>

#include "support/mock_server.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// How the public sources write one organism's genes. {0} is a gene's number.
struct Shape {
  std::string organism;
  std::string taxon;
  std::string symbol;
  std::string locus_tag;
  std::string xref;
  std::string gaf_taxon;
  std::string gaf_id;
  std::string gaf_synonym;
  std::string string_id;
  std::string string_name;
  std::string biogrid;
};

const std::vector<Shape>& shapes() {
  static const std::vector<Shape> all{
      {"yeast", "559292", "ABC{0}", "YAL{0}W", "SGD:S000000{0}", "559292", "SGD\tS000000{0}", "YAL{0}W",
       "4932.YAL{0}W", "ABC{0}", "Saccharomyces_cerevisiae_S288c"},
      {"S. pombe", "284812", "abc{0}", "SPOM_SPAC1.{0}c", "-", "4896", "PomBase\tSPAC1.{0}c", "",
       "284812.Q9U{0}", "abc{0}", "Schizosaccharomyces_pombe_972h"},
      {"ecoli", "511145", "abc{0}A", "b0{0}", "ECOCYC:EG10{0}", "83333", "UniProtKB\tP0A{0}", "b0{0}|JW0{0}",
       "511145.b0{0}", "abc{0}A", "Escherichia_coli_K12_MG1655"},
      {"worm", "6239", "abc-{0}", "CELE_F1A.{0}", "WormBase:WBGene00000{0}", "6239", "WB\tWBGene00000{0}",
       "F1A.{0}", "6239.F1A.{0}.1", "abc-{0}", "Caenorhabditis_elegans"},
      {"fly", "7227", "Abc{0}", "Dmel_CG{0}", "FLYBASE:FBgn0000{0}", "7227", "FB\tFBgn0000{0}", "CG{0}",
       "7227.FBpp0000{0}", "Abc{0}", "Drosophila_melanogaster"},
      {"arabidopsis", "3702", "ABC{0}", "AT1G{0}10", "TAIR:AT1G{0}10", "3702", "AGI_LocusCode\tAT1G{0}10", "",
       "3702.Q9A{0}", "AT1G{0}10", "Arabidopsis_thaliana_Columbia"},
      {"mouse", "10090", "Abc{0}", "-", "MGI:MGI:{0}|Ensembl:ENSMUSG00000000{0}", "10090", "MGI\tMGI:{0}", "",
       "10090.ENSMUSP00000000{0}", "Abc{0}", "Mus_musculus"},
      {"9606", "9606", "ABC{0}", "-", "HGNC:HGNC:{0}|Ensembl:ENSG00000000{0}", "9606", "UniProtKB\tP12{0}",
       "", "9606.ENSP00000000{0}", "ABC{0}", "Homo_sapiens"}};
  return all;
}

/// Sixty terms of five coding genes, which interact in a ring; 20 non-coding genes; and rows of a virus.
class Catalogue : public testing::Test {
 protected:
  static constexpr int kFirst = 100;
  static constexpr int kNoncoding = 400;
  static constexpr int kEnd = 420;

  static std::string spelt(const std::string& pattern, int gene) {
    return fmt::format(fmt::runtime(pattern), gene);
  }
  static int partner(int gene) { return gene / 5 * 5 + (gene + 1) % 5; }

  static std::string rows(std::string text, const std::function<std::string(int)>& row) {
    for (int gene = kFirst; gene < kEnd; ++gene) text += row(gene) + '\n';
    return text;
  }

  /// With `own_ids` false, the genes are known only by their symbols, as those of another strain are.
  static std::string biogrid(const Shape& shape, const std::string& taxon, bool own_ids) {
    std::string header = "#ID";
    for (const char* title : {"Entrez Gene", "Systematic Name", "Official Symbol", "Organism ID"}) {
      header += fmt::format("\t{0} Interactor A\t{0} Interactor B", title);
    }
    const auto row = [&](int a, int b, const std::string& other_taxon) {
      const int shift = own_ids ? 0 : 7000;
      return fmt::format("1\t{}\t{}\t-\t-\t{}\t{}\t{}\t{}\tPCA\tphysical", a + shift, b + shift,
                         spelt(shape.symbol, a), spelt(shape.symbol, b), taxon, other_taxon);
    };
    return rows(header + "\tExperimental System\tExperimental System Type\n" +
                    row(kFirst, kFirst + 9, "11676") + '\n',
                [&](int gene) { return row(gene, partner(gene), taxon); });
  }

  void serve(const Shape& shape) {
    const auto gzipped = [&](const std::string& text) {
      return contents(scratch.write_gzipped("served.gz", text));
    };
    const auto info = [&](int gene) {
      return fmt::format("{}\t{}\t{}\t{}\t-\t{}\t1\t-\tan enzyme\t{}", shape.taxon, gene,
                         spelt(shape.symbol, gene), spelt(shape.locus_tag, gene), spelt(shape.xref, gene),
                         gene < kNoncoding ? "protein-coding" : "ncRNA");
    };
    const auto annotation = [&](int gene) {
      return fmt::format("{}\t{}\tinvolved_in\tGO:{}\tPMID:1\tIDA\t\tP\t\t{}\tgene\ttaxon:{}\t1\tDB",
                         spelt(shape.gaf_id, gene), spelt(shape.symbol, gene), gene / 5,
                         spelt(shape.gaf_synonym, gene), shape.gaf_taxon);
    };
    const auto term = [](int gene) {
      return gene % 5 == 0 ? fmt::format("[Term]\nid: GO:{}\nis_a: GO:2", gene / 5) : "";
    };
    const bool names_need_aliases = shape.organism == "arabidopsis";
    std::map<std::string, std::string> members{
        {"BIOGRID-ORGANISM-" + shape.biogrid + "-5.0.tab3.txt", biogrid(shape, shape.taxon, true)},
        {"BIOGRID-ORGANISM-Other-5.0.tab3.txt", "x"}};
    members["BIOGRID-ORGANISM-Escherichia_coli_K12_W3110-5.0.tab3.txt"] = biogrid(shape, "316407", false);
    files = {
        {"gene_info", gzipped(rows("#tax_id\tGeneID\tSymbol\tLocusTag\tSynonyms\tdbXrefs\tc\tm\td\ttype_of_"
                                   "gene\n63221\t9\tOTHER\t-\t-\t-\t1\t-\t-\tprotein-coding\n",
                                   info))},
        {names_need_aliases ? "protein.aliases" : "protein.info",
         gzipped(rows(
             "#string_protein_id\talias\tsource\n",
             [&](int gene) { return spelt(shape.string_id + '\t' + shape.string_name + "\tx", gene); }))},
        {".obo",
         rows("default-namespace: biological_process\n[Term]\nid: GO:1\n[Term]\nid: GO:2\nis_a: GO:1\n",
              term)},
        {shape.organism == "ecoli" ? "ECOLI-uniprot.gaf" : ".gaf",
         gzipped(rows("!gaf-version: 2.2\n", annotation))},
        {"links", gzipped(rows("protein1 protein2 experimental database combined_score\n",
                               [&](int gene) {
                                 return spelt(shape.string_id, gene) + ' ' +
                                        spelt(shape.string_id, partner(gene)) + " 500 900 950";
                               }))},
        {"pubmed",
         gzipped(rows("#tax_id\tGeneID\tPubMed_ID\n9\t9999\t1\n",
                      [&](int gene) { return fmt::format("{}\t{}\t{}", shape.taxon, gene, gene / 5); }))},
        {"BIOGRID", contents(scratch.write_archive("served.zip", members))}};
  }

  Scratch scratch;
  std::map<std::string, std::string> files;
  MockServer server;
};

TEST_F(Catalogue, EveryOrganismsProjectBuildsFromFilesOfItsOwnShape) {
  server.Get(".*", [&](const httplib::Request& request, httplib::Response& response) {
    for (const auto& [word, bytes] : files) {
      if (request.path.find(word) != std::string::npos) {
        response.set_content(bytes, "application/octet-stream");
      }
    }
  });
  server.start();
  for (const Shape& shape : shapes()) {
    SCOPED_TRACE(shape.organism);
    serve(shape);
    const Path folder = scratch / shape.organism;
    ASSERT_EQ(genelace({"init", folder, "--organism", shape.organism}).status, 0);
    write_file(folder / "genelace.toml", std::regex_replace(contents(folder / "genelace.toml"),
                                                            std::regex("https://[^/]*"), server.url()));
    EXPECT_THAT(genelace({"check", folder}).err, HasSubstr("run `genelace fetch`"));
    ASSERT_EQ(genelace({"fetch", folder}).status, 0);
    size_t biogrid_members = 0;
    for (Row& row : table_from({"check", folder})) {
      biogrid_members += row["format"] == "BioGRID" ? 1 : 0;
      if (!row["genes"].empty()) {
        EXPECT_EQ(row["rows_used"], "300") << row["file"] << ": " << row["notes"];
      }
    }
    EXPECT_EQ(biogrid_members, shape.organism == "ecoli" ? 2 : 1);
    const ProcessResult built = genelace({"build", folder, "-o", folder / "out", "--method", "weighted-sum"});
    ASSERT_EQ(built.status, 0) << built.err;
    EXPECT_THAT(contents(folder / "out/network.tsv"),
                HasSubstr("\tbiogrid_physical\tstring_experimental\tcocitation\n"));
  }
  EXPECT_THAT(genelace({"init", scratch / "x", "--organism", "humna"}).err,
              HasSubstr("did you mean 'human'"));
  EXPECT_THAT(genelace({"init", scratch / "worm", "--organism", "fly"}).err, HasSubstr("left alone"));
}

}  // namespace

}  // namespace genelace
