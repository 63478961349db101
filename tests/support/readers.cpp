#include "support/readers.h"

#include <fmt/ranges.h>

#include "formats/annotations/annotation_files.h"
#include "formats/annotations/literature_files.h"
#include "formats/annotations/long_tables.h"
#include "formats/annotations/ontology_files.h"
#include "formats/detect/recognise.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/models/xdsl.h"
#include "formats/pairs/edge_table.h"
#include "formats/pairs/pair_files.h"
#include "formats/regulation/deletion_files.h"
#include "formats/regulation/edge_files.h"
#include "formats/sequences/blast_table.h"
#include "formats/sequences/sequence_files.h"

namespace genelace {
namespace {

using namespace std::string_literals;

std::string text_of(const GeneList& genes) { return fmt::format("[{}]", fmt::join(genes, " ")); }
std::string text_of(const ScoredPair& pair) { return fmt::format("{}-{}:{}", pair.a, pair.b, pair.score); }
std::string text_of(const DirectedPair& pair) {
  return fmt::format("{}>{}:{}", pair.source, pair.target, pair.value);
}
std::string text_of(const GeneSet& set) { return to_lower(set.id) + text_of(set.genes); }
std::string text_of(const Annotation& row) {
  return fmt::format("{}:{}:{}", row.gene, row.term, row.evidence_code);
}
std::string text_of(const Gene& gene) {
  return fmt::format("{}/{}/{}", gene.name, gene.symbol, fmt::join(gene.aliases, "|"));
}
std::string text_of(const Measurement& m) { return fmt::format("{}:{}:{}", m.gene, m.log2_ratio, m.p_value); }
std::string text_of(const Matrix& matrix) {
  return fmt::format("{}{}", text_of(matrix.genes), fmt::join(matrix.values, " "));
}

template <typename Item>
std::string list_text(const std::vector<Item>& items) {
  std::string text;
  for (const Item& item : items) text += text_of(item) + ' ';
  return text;
}

std::string text_of(const EdgeLists& lists) {
  std::string text;
  for (const auto& [part, pairs] : lists.parts) text += part + '=' + list_text(pairs);
  return text;
}

std::string matrix(const Path& path, NameResolver& names) { return text_of(read_matrix(path, names)); }
std::string scores(const Path& path, NameResolver& names) {
  return text_of(read_edge_lists(path, {}, "", names, true));
}
std::string interactions(const Path& path, NameResolver& names) {
  return text_of(read_interactions(path, {}, {}, names));
}
std::string gene_names(const Path& path, NameResolver& /*unused*/) {
  return list_text(read_gene_names(path).genes());
}

std::string network(const Path& path, NameResolver& names) {
  const EdgeTable table = read_edge_table(path, "", names);
  std::string text;
  for (size_t i = 0; i < table.edges.size(); ++i) {
    text += fmt::format("{}-{}:{} ", table.edges[i].first, table.edges[i].second, table.score(i));
  }
  return text;
}

std::string annotations(const Path& path, NameResolver& names) {
  const Ontology ontology{{{"GO:0000001"}, {"GO:0000002", "", "", {0}}},
                          {{"GO:0000001", 0}, {"GO:0000002", 1}}};
  const AnnotationFile file = read_annotations(path, ontology, names);
  return list_text(file.annotations) + list_text(file.families);
}

std::string deletions(const Path& path, NameResolver& names) {
  std::string text;
  for (const DeletionProfile& profile : read_deletions(path, {}, names)) {
    text += std::to_string(profile.deleted) + '=' + list_text(profile.measurements);
  }
  return text;
}

std::string papers(const Path& path, NameResolver& names) {
  std::string text;
  const auto add_abstract = [&](std::string_view id, std::string_view words) {
    text.append(id).append(words);
  };
  const LiteratureFormat format = literature_format(path);
  if (format == LiteratureFormat::kPubmedXml) read_pubmed_xml(path, add_abstract);
  if (format == LiteratureFormat::kMedlineText) read_medline_text(path, add_abstract);
  if (format == LiteratureFormat::kGeneTable) {
    read_gene_papers(path, names,
                     [&](std::string_view id, GeneId gene) { add_abstract(id, std::to_string(gene)); });
  }
  return text;
}

std::vector<ReaderCase> make_cases() {
  return {
      {"matrix.tsv", "gene\ta\tb\tc\nYA1\t0.5\t-1.25\t2\nYB2\t1.5\tNA\t-3\nYC3\t0.25\t4\t1\n", matrix},
      {"matrix.pcl", "YORF\tNAME\tGWEIGHT\ta\tb\nEWEIGHT\t\t\t1\t1\nYA1\tx\t1\t0.5\t-1\nYB2\ty\t1\t1.5\t2\n",
       matrix},
      {"GDS1.soft",
       "^DATASET = GDS1\n#ID_REF = probe\n!dataset_table_begin\nID_REF\tIDENTIFIER\tGSM1\tGSM2\tGene "
       "ID\n102\tABC1\t0.5\tnull\t7\n101\tYB2\t1.5\t2\t8\n!dataset_table_end\n",
       matrix, false},
      {"GPL1.tsv", "ID\tGene Symbol\tORF\np1\tABC1\tYA1\np2\tx /// y\t\n",
       [](const Path& path, NameResolver&) { return join(read_platform(path)["p1"], " "); }},
      {"scores.tsv", "gene_a\tgene_b\tscore\nYA1\tYB2\t0.5\nYB2\tYC3\t1.25\n", scores},
      {"string.txt",
       "protein1 protein2 fusion database combined_score\n4932.YA1 4932.YB2 300 900 950\n4932.YB2 4932.YC3 0 "
       "900 900\n",
       scores, false},
      {"saint.tsv",
       "Bait\tPrey\tPreyGene\tSpec\tAvgP\tSaintScore\tBFDR\nYA1\tsp|Q9|X_YEAST\tYB2\t4|5\t0.5\t0.75\t0."
       "01\nYA1\tsp|P33|C_YEAST\tzz\t1|0\t0.25\t0.25\t0.5\n",
       scores},
      {"pairs.dab", "\x02\0\0\0\0Y\0A\0001\0\0\0Y\0B\0002\0\0\0\0\0\x3f"s, scores, false},
      {"pairs.qdab", "\x02\0\0\0\0Y\0A\0001\0\0\0Y\0B\0002\0\0\x02\0\0\0\0\0\0\x80\x3f\x40"s, scores, false},
      {"screen.tsv", "bait\tprey\nYA1\tYB2\nYB2\tYC3\n", interactions},
      {"screen.sif", "YA1\tpp\tYB2\tYC3\nYB2\tpp\tYC3\n", interactions, false},
      {"biogrid.tab3.txt",
       "#BioGRID Interaction ID\tEntrez Gene Interactor A\tEntrez Gene Interactor B\tSystematic Name "
       "Interactor A\tSystematic Name Interactor B\tOfficial Symbol Interactor A\t"
       "Official Symbol Interactor B\tExperimental System\tExperimental System Type\tPublication "
       "Source\tOrganism ID Interactor A\tOrganism ID Interactor B\tThroughput\n"
       "1\t101\t102\tYA1\t-\tABC1\t-\tTwo-hybrid\tphysical\tPUBMED:1\t7\t7\tHigh "
       "Throughput\n2\t102\t101\tYB2\tYA1\t-\tABC1\tTwo-hybrid\tphysical\tPUBMED:2\t7\t7\tHigh Throughput\n"
       "3\t101\t103\tYA1\tYC3\tABC1\t-\tSynthetic Lethality\tgenetic\tPUBMED:3\t7\t7\tLow "
       "Throughput\n4\t901\t103\t-\tYC3\tABC1\t-\tTwo-hybrid\tphysical\tPUBMED:4\t9606\t7\tLow Throughput\n",
       interactions},
      {"intact.txt",
       "uniprotkb:P33\tuniprotkb:Q1\t-\tentrez gene/locuslink:101\t-\t-\tpsi-mi:\"MI:0018\"(two "
       "hybrid)\t-\tpubmed:1\ttaxid:7(y)\ttaxid:7(y)\t-\n"
       "uniprotkb:P33\tuniprotkb:Q2\t-\t-\t-\tuniprotkb:ABC1(gene name)\tpsi-mi:\"MI:0018\"(two "
       "hybrid)\t-\tpubmed:1\ttaxid:7(y)\ttaxid:9606(human)\t-\n",
       interactions, false},
      {"purified.tsv", "bait\tprey\nYA1\tYB2\nYA1\tYC3\n",
       [](const Path& path, NameResolver& names) {
         return list_text(read_purifications(path, {}, "", names));
       }},
      {"profiles.tsv", "gene\tcondition\tvalue\nYA1\theat\t0.5\nYB2\tcold\t-1.5\n",
       [](const Path& path, NameResolver& names) { return text_of(read_profiles(path, {}, names)); }},
      {"places.tsv", "gene\tplace\nYA1\tnucleus\nYB2\tnucleus\n",
       [](const Path& path, NameResolver& names) { return list_text(read_memberships(path, {}, names)); }},
      {"sets.gmt", "one\tfirst\tYA1\tYB2\ntwo\tsecond\tYB2\tYC3\n",
       [](const Path& path, NameResolver& names) { return list_text(read_gene_sets(path, names)); }},
      {"list.txt", "gene\nYA1\nYC3\n",
       [](const Path& path, NameResolver& names) { return text_of(read_gene_list(path, names)); }},
      {"binding.tsv", "tf\ttarget\tp\nYB2\tYA1\t0.0005\nYB2\tYC3\t0.5\n",
       [](const Path& path, NameResolver& names) { return list_text(read_binding(path, {}, names)); }},
      {"signs.tsv", "source\ttarget\tsign\nYB2\tYA1\t1\nYB2\tYC3\t-1\n",
       [](const Path& path, NameResolver& names) {
         return list_text(read_known_signs(path, {}, "", names));
       }},
      {"deletions.tsv", "deleted\tgene\tlog2_ratio\tp_value\nYA1\tYB2\t-1.5\t0.01\nYA1\tYC3\t0.25\t0.5\n",
       deletions},
      {"names.tsv", "gene\tsymbol\taliases\nYA1\tABC1\tOLD1|OLD2\nYB2\tDEF2\tOLD3\n", gene_names},
      {"gene_info",
       "#tax_id\tGeneID\tSymbol\tLocusTag\tSynonyms\tdbXrefs\tc\tm\td\ttype_of_gene\n7\t101\tabc-1\tCELE_F1."
       "1\t-\tWormBase:WB1\t-\t-\t-\tprotein-coding\n",
       gene_names},
      {"genome.gff3",
       "##gff-version "
       "3\nc\t.\tgene\t1\t9\t.\t+\t.\tID=gene-g1;Name=arg5%2C6\nc\t.\tmRNA\t1\t9\t.\t+\t.\tID=rna-t1;Parent="
       "gene-g1\nc\t.\tCDS\t1\t9\t.\t+\t0\tID=cds-p1;Parent=rna-t1;protein_id=p1\n"
       "c\t.\tgene\t11\t19\t.\t+\t.\tID=gene-trna\n",
       [](const Path& path, NameResolver& names) {
         return gene_names(path, names) + std::to_string(read_gene_order(path).proteins.size());
       },
       false},
      {"go.obo", "[Term]\nid: GO:1\nname: a\n\n[Term]\nid: GO:2\nis_a: GO:1\nalt_id: GO:3\n",
       [](const Path& path, NameResolver&) { return std::to_string(read_obo(path).by_id.size()); }, false},
      {"go.gaf",
       "!gaf-version: "
       "2.2\nDB\t101\tABC1\tinvolved_in\tGO:0000002\tPMID:1\tIDA\t-\tP\tx\tYA1\tgene\ttaxon:"
       "7\t2020\tDB\nDB\t102\tYB2\tNOT\tGO:0000002\tPMID:1\tIDA\t-\tP\tx\tYB2\tgene\ttaxon:7\t2020\tDB\n",
       annotations},
      {"go.gpad",
       "!gpad-version: "
       "2.0\nDB:YA1\t\tRO:1\tGO:0000002\tPMID:1\tECO:0000314\tGO:0000001\t\t2025\tDB\nDB:YB2\tNOT\tRO:1\tGO:"
       "0000002\tPMID:1\tECO:0000314\t\t\t2025\tDB\n"
       "DB:YC3\t\tRO:1\tGO:0000001\tGO_REF:2\tECO:0000256\t\t\t2025\tDB\n",
       annotations, false},
      {"matrix.gct",
       "#1.3\n2\t2\t2\t1\nid\tName\tmass\ta\tb\ndose\tna\tna\t5\t9\n0\tYA1\t500\t0.5\t-1\n1\tYB2\t700\t1."
       "5\t2\n",
       matrix, false},
      {"turned.tsv", "sample\tYA1\tYB2\tYC3\ns1\t0.5\t1.5\t0.25\ns2\t-1.25\tNA\t4\n", matrix},
      {"x.emapper.annotations",
       "## "
       "emapper-2.1\n#query\tseed_ortholog\tevalue\teggNOG_OGs\tGOs\nYA1\tx\t1e-9\tCOG1@1|root,K2@2|Euk\tGO:"
       "0000001,GO:0000002\nYB2\ty\t1e-9\tCOG1@1|root\tGO:0000001\nYC3\tz\t1e-9\tCOG2@1|root\t-\n## 3 "
       "queries\n",
       annotations, false},
      {"interpro.tsv",
       fmt::format("YA1\t{0}\t99\tPfam\tPF1\td\t1\t9\t1E-9\tT\tday\tIPR1\td\tGO:0000002(InterPro)|GO:0000009("
                   "PANTHER)\nYB2\t{0}\t99\tPfam\tPF1\td\t1\t9\t1E-9\tT\tday\tIPR1\td\n",
                   std::string(32, 'a')),
       annotations, false},
      {"terms.tsv", "gene\tGO\nYA1\tGO:0000002\nYB2\tGO:0000001\n", annotations},
      {"papers.tsv", "gene\tpubmed\nYA1\t11\nYB2\t12\n", papers},
      {"papers.xml",
       "<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><ArticleTitle>On "
       "YA1</ArticleTitle></MedlineCitation></PubmedArticle></PubmedArticleSet>\n",
       papers, false},
      {"papers.nbib", "PMID- 1\nTI  - On YA1\nAB  - and\n      YB2\n", papers, false},
      {"hits.m8",
       "YA1\tg|p\t50.5\t9\t1\t0\t1\t9\t1\t9\t1e-9\t60\nYB2\tg|q\t60.5\t9\t1\t0\t1\t9\t1\t9\t1e-9\t70\n",
       [](const Path& path, NameResolver& names) {
         return join(read_blast_table(path, names).subjects, " ");
       }},
      {"proteins.faa", ">YA1 x\nMKV\nLL*\n",
       [](const Path& path, NameResolver&) {
         std::string text;
         read_fasta(path, [&](std::string_view title, std::string_view residues) {
           text.append(names_in_title(title)[0]).append(residues);
         });
         return text;
       },
       false},
      {"model.xdsl",
       "<smile><nodes><cpt id=\"A\"><state id=\"y\"/><state id=\"n\"/><probabilities>0.5 "
       "0.5</probabilities></cpt></nodes></smile>\n",
       [](const Path& path, NameResolver&) { return xdsl_text(read_xdsl(path)); }, false},
      {"network.tsv", "gene_a\tgene_b\tscore\nYA1\tYB2\t0.5\nYB2\tYA1\t1.25\nYC3\tYC3\t2\n", network},
      {"network.graphml",
       "<graphml><key id=\"w\" attr.name=\"weight\" attr.type=\"double\"/><graph><node id=\"YA1\"/><node "
       "id=\"YB2\"/><edge source=\"YA1\" target=\"YB2\"><data "
       "key=\"w\">0.5</data></edge></graph></graphml>\n",
       network, false},
      {"network.cx2",
       R"([{"attributeDeclarations":[{"nodes":{"name":{"a":"n"}}}]},{"nodes":[{"id":0,"v":{"n":"YA1"}},{"id":1,"v":{"n":"YB2"}}]},{"edges":[{"s":0,"t":1,"v":{"score":0.5}}]}])",
       network, false},
  };
}

}  // namespace

const std::vector<ReaderCase>& reader_cases() {
  static const std::vector<ReaderCase> cases = make_cases();
  return cases;
}

const GeneIndex& sample_genes() {
  static const GeneIndex genes({{"YA1", "ABC1", {"101"}}, {"YB2", "", {"102"}}, {"YC3", "", {"103", "P33"}}});
  return genes;
}

}  // namespace genelace
