// init, check and convert, and what happens to a result when a build cannot finish.
#include <fmt/format.h>

#include <regex>
#include <set>

#include "cli/simulated.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

class NewOrganism : public Simulated {
 protected:
  /// Genes, transcripts and proteins have different ids, and each file uses another kind.
  void write_files() const {
    std::string gff = "##gff-version 3\n";
    for (Row& row : rows_of(contents(scratch / "sim/genes.tsv"))) {
      gff += fmt::format(
          "c\t.\tgene\t1\t9\t.\t+\t.\tID={0}\nc\t.\tmRNA\t1\t9\t.\t+\t.\tID=tx{0};Parent={0}\nc\t."
          "\tCDS\t1\t9\t.\t+\t0\tID=c{0};Parent=tx{0};protein_id=pr{0}\n",
          row["gene"]);
    }
    fs::create_directory(scratch / "new");
    scratch.write("new/genome.gff3", gff);
    for (const char* set : {"set0001", "set0002"}) {
      scratch.write(fmt::format("new/{}.csv", set), counts_from(fmt::format("sim/expression/{}.tsv", set)));
    }

    std::string obo =
        "format-version: 1.2\n[Term]\nid: GO:1\nnamespace: biological_process\n[Term]\nid: GO:2\nnamespace: "
        "biological_process\nis_a: GO:1\n";
    std::string eggnog = "## emapper\n#query\tseed_ortholog\teggNOG_OGs\tGOs\n";
    const std::string sets = contents(scratch / "sim/reference.gmt");
    for (const std::string_view line : split(sets, '\n')) {
      const auto cells = split(line, '\t');
      obo +=
          fmt::format("[Term]\nid: GO:{}\nnamespace: biological_process\nis_a: GO:2\n", cells[0].substr(1));
      for (size_t i = 2; i < cells.size(); ++i) {
        eggnog += fmt::format("pr{}\tx\t{}@1|root\tGO:1,GO:2,GO:{}\n", cells[i], cells[i == 3 ? 2 : i],
                              cells[0].substr(1));
      }
    }
    scratch.write("new/go.obo", obo);
    scratch.write("new/out.emapper.annotations", eggnog);
    scratch.write("new/notes.txt", "Sequenced in May.\nAsk about the second batch.\n");
  }

  std::string counts_from(const std::string& matrix) const {
    std::string text;
    for (Row& row : rows_of(contents(scratch / matrix))) {
      const std::string gene = row.extract("gene").mapped();
      for (size_t i = 0; text.empty() || (i > 0 && i <= row.size()); ++i) {
        text += i == 0 ? "id" : ",s" + std::to_string(i);
      }
      text += "\ntx" + gene;
      size_t depth = 0;
      for (const auto& [sample, ratio] : row) {
        text += fmt::format(",{:.0f}",
                            (100 + 50 * (depth++ % 7)) * std::exp2(ratio.empty() ? 0 : std::stod(ratio)));
      }
    }
    return text + '\n';
  }
};

TEST_F(NewOrganism, GoesFromItsFolderToANetwork) {
  write_files();
  EXPECT_THAT(genelace({"init", scratch / "new"}).err, HasSubstr("notes.txt: not recognised"));
  std::map<std::string, Row> inputs;
  for (Row& row : table_from({"check", scratch / "new"})) inputs[row["file"]] = row;
  EXPECT_EQ(inputs["genome.gff3"]["genes"], "1200");
  EXPECT_EQ(inputs["set0001.csv"]["rows_used"], "1200");
  EXPECT_THAT(inputs["set0001.csv"]["notes"], HasSubstr("read as counts"));
  EXPECT_THAT(inputs["out.emapper.annotations"]["notes"],
              testing::AllOf(HasSubstr("electronic ones"), HasSubstr("left out of training")));
  ASSERT_EQ(genelace({"build", scratch / "new", "-o", scratch / "net"}).status, 0);
  const std::vector<Row> summary =
      table_from({"evaluate", scratch / "net", "--standard", scratch / "sim/truth.gmt"});
  EXPECT_GT(figure(summary, "average_precision"), 4 * figure(summary, "chance"));

  const std::vector<Row> spare = rows_of(contents(scratch / "net/spare_paralogues.tsv"));
  ASSERT_FALSE(spare.empty());
  const std::string predictions = genelace({"annotate", scratch / "net"}).out;
  ASSERT_FALSE(predictions.empty());
  std::set<std::string> voters;
  for (Row& row : rows_of(predictions)) {
    for (const std::string_view voter : split(row["neighbours"], ',')) voters.emplace(trim(voter));
  }
  ASSERT_GT(voters.size(), 100);
  for (const Row& row : spare) EXPECT_FALSE(voters.contains(row.at("gene")));
}

TEST_F(Simulated, CheckListsEveryProblemInOneRun) {
  scratch.write("sim/two_hybrid.tsv", "a\tb\nTP53\tMDM2\nBRCA1\tBARD1\n");
  scratch.write("sim/expression/set0002.tsv", "<html>");
  edit("sim/genelace.toml", "path = \"genetic.tsv\"", "paht = \"genetic.tsv\"");
  edit("sim/genelace.toml", "\"binding.tsv\"", "\"absent.tsv\"");
  const ProcessResult result = genelace({"check", scratch / "sim"});
  EXPECT_EQ(result.status, 1);
  for (const char* cause : {"match no gene", "web page", "did you mean 'path'", "absent.tsv", "4 problems"}) {
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_THAT(result.out, HasSubstr("set0001.tsv\tok\tmatrix of 50 columns\t1200\t1200\t1200"));
}

TEST_F(Simulated, AFullDiskOrAKillLeavesTheEarlierResultWhole) {
  build("out", {"--method", "naive-bayes"});
  const std::string before = contents(scratch / "out/network.tsv");
  const auto run_under = [&](const std::string& limit) {
    return run_process({"sh", "-c", limit + R"( "$0" build "$1" -o "$2" --cache "$2.cache")",
                        GENELACE_PROGRAM, scratch / "sim", scratch / "out"},
                       "");
  };
  EXPECT_THAT(run_under("ulimit -f 100; exec").err, HasSubstr("cannot write"));
  // Stops the build as soon as it has begun to write.
  for (const char* signal : {"KILL", "TERM"}) {
    run_under(fmt::format(
        R"sh(rm -rf "$2"/../.out.partial-*; (until ls "$2"/../.out.partial-* || ! kill -0 $$; do :; done; kill -{} $$) >/dev/null 2>&1 & exec)sh",
        signal));
    EXPECT_TRUE(contents(scratch / "out/network.tsv") == before ||
                contents(scratch / "out/model.json").find("\"learned\"") != std::string::npos);
    EXPECT_EQ(genelace({"rank", scratch / "out", "--seeds", "P00001"}).status, 0);
  }
  fs::create_directory(scratch / ".out.partial-killed");
  build("out", {"--method", "naive-bayes"});
  EXPECT_THAT(expand_glob(scratch.path(), ".out.partial-*"), IsEmpty());
}

TEST_F(Simulated, AReportOfTheUsersOwnIsKept) {
  build("out", {"--method", "naive-bayes"});
  scratch.write("out/report.html", "<p>My notes</p>");
  EXPECT_THAT(genelace({"build", scratch / "sim", "-o", scratch / "out"}).err,
              HasSubstr("give it another name"));
  EXPECT_EQ(contents(scratch / "out/report.html"), "<p>My notes</p>");
}

TEST_F(Simulated, ABuildNeverReplacesItsOwnInput) {
  build("out", {"--method", "naive-bayes"});
  EXPECT_EQ(
      genelace({"build", scratch / "sim", "-o", scratch / "out/", "--cache", scratch / "out/cache"}).status,
      2);
  edit("sim/genelace.toml", "reference.gmt", "../out/terms.gmt");
  EXPECT_THAT(genelace({"build", scratch / "sim", "-o", scratch / "out"}).err, HasSubstr("its own input"));
}

TEST(Convert, EveryFormatKeepsNamesAndScores) {
  const Scratch scratch;
  const std::string table =
      "gene_a\tgene_b\tscore\tprobability\n<script>&\"x\t'=1+1\t2.5\t0.9\n'=1+1\tMF(ALPHA)1\t-0.1\t\n";
  const Path original = scratch.write("in.tsv", table);
  for (const std::string ending : {".graphml", ".cx2", ".dab", ".dat", ".sif"}) {
    ASSERT_EQ(genelace({"convert", original, scratch / ("out" + ending)}).status, 0);
    ASSERT_EQ(genelace({"convert", scratch / ("out" + ending), scratch / "back.tsv"}).status, 0) << ending;
    std::vector<Row> rows = rows_of(contents(scratch / "back.tsv"));
    ASSERT_EQ(rows.size(), 2) << ending;
    EXPECT_EQ(rows[0]["gene_a"] + rows[0]["gene_b"], "<script>&\"x'=1+1") << ending;
    EXPECT_EQ(rows[1]["score"], ending == ".sif" ? "" : "-0.1");
    EXPECT_EQ(rows[0]["probability"], ending == ".graphml" || ending == ".cx2" ? "0.9" : "");
  }
  const ProcessResult loaded =
      run_process({"/usr/bin/python3", "-c",
                   "import networkx, sys; print(list(networkx.read_graphml(sys.argv[1]).edges(data=True)))",
                   scratch / "out.graphml"},
                  "python3-networkx");
  EXPECT_EQ(
      loaded.out,
      R"([('<script>&"x', '=1+1', {'score': 2.5, 'probability': 0.9}), ('=1+1', 'MF(ALPHA)1', {'score': -0.1})])"
      "\n")
      << loaded.err;
  EXPECT_EQ(genelace({"convert", original, scratch / "out.xlsx"}).status, 2);
  EXPECT_EQ(genelace({"convert", original, original}).status, 2);
}

TEST_F(RealData, DabFilesMatchSleipnirsByteForByte) {
  const Scratch scratch;
  for (const char* input : {"tiny.dat", "tiny.dab", "tiny_pearson.dab"}) {
    const Path path = data("formats/sleipnir") / input;
    ASSERT_EQ(genelace({"convert", path, scratch / "out.dab"}).status, 0);
    EXPECT_EQ(contents(scratch / "out.dab"), contents(Path(path).replace_extension(".dab")));
  }
  ASSERT_EQ(genelace({"convert", data("formats/sleipnir/tiny.qdab"), scratch / "bins.dat"}).status, 0);
  EXPECT_EQ(contents(scratch / "bins.dat"),
            "YAL001C\tYAL002W\t1\nYAL001C\tYBR123C\t0\nYAL002W\tYCR004C\t3\nYBR123C\tYCR004C\t2\n");
}

TEST_F(RealData, EverySampleOfEvidenceLoadsAsItIs) {
  const Scratch scratch;
  std::string project =
      fmt::format("[genes]\nnames = '{}'\naliases = '{}'\n", data("yeast/genes/SGD_features.tab.gz").string(),
                  data("formats/uniprot_to_orf.txt.gz").string());
  for (const auto& [kind, pattern] :
       std::vector<std::pair<std::string, std::string>>{{"expression", "yeast/expression/*.gz"},
                                                        {"expression", "formats/*.cdt.gz"},
                                                        {"expression", "formats/*.pvals.gz"},
                                                        {"expression", "formats/rnaseq*"},
                                                        {"expression", "formats/sleipnir/*.pcl"},
                                                        {"expression", "pathways/galactose/*.gz"},
                                                        {"purifications", "yeast/purifications/*"},
                                                        {"purifications", "formats/gavin*"},
                                                        {"interactions", "yeast/two_hybrid/*"},
                                                        {"interactions", "yeast/curated/*"},
                                                        {"interactions", "formats/*.mitab.gz"},
                                                        {"interactions", "pathways/protein/*"},
                                                        {"interactions", "pathways/galactose/*.sif"},
                                                        {"interactions", "pathways/patkar2018/yeast_*"},
                                                        {"profiles", "yeast/genetic_profiles/*"},
                                                        {"profiles", "pathways/knockouts/*"},
                                                        {"sets", "yeast/localization/*"},
                                                        {"sets", "pathways/binding/*.matrix.txt.gz"},
                                                        {"scores", "yeast/recent/[ct]*"},
                                                        {"scores", "yeast/published/*"},
                                                        {"scores", "trio/*.gz"},
                                                        {"scores", "formats/sleipnir/*da[bt]"},
                                                        {"literature", "formats/*med*"},
                                                        {"literature", "formats/gene_papers*"}}) {
    project += fmt::format("[[evidence]]\nkind = '{0}'\npath = '{1}'\nname = '{2}'\n", kind,
                           data(pattern).string(), project.size());
  }
  // These two have several columns that could be the score.
  for (const auto& [file, score] :
       {std::pair("humphreys*", "Interaction Energy"), {"literature*", "n_evidence"}}) {
    project += fmt::format("[[evidence]]\nkind = 'scores'\npath = '{}{}'\nscore = '{}'\n",
                           data("yeast/recent/").string(), file, score);
  }
  project += fmt::format("[[binding]]\npath = '{}'\n", data("pathways/binding/*").string());
  const ProcessResult result = genelace({"check", scratch.write("all.toml", project)});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_GT(rows_of(result.out).size(), 60);
  EXPECT_EQ(table_from({"correlate", data("formats/GDS5652.soft.gz"), "--top", "5"}).size(), 5);
}

TEST_F(Simulated, ASecondCopyOfAFileChangesNothing) {
  build("once");
  fs::copy_file(scratch / "sim/expression/set0001.tsv", scratch / "sim/expression/set0003.tsv");
  EXPECT_THAT(build("twice"), HasSubstr("set0003: rejected: a copy of set0001"));
  EXPECT_TRUE(contents(scratch / "once/network.tsv") == contents(scratch / "twice/network.tsv"));
}

TEST(Init, UnderstandsNumberedSamplesAndMixedInteractionsAndCheckNoticesOtherNames) {
  const Scratch scratch;
  std::string counts = "\t1_AC\t2_AG\t3_AT\t4_CA\t5_CG\t6_CT\n";
  std::string pairs = "a\tb\ttype\n";
  for (int i = 0; i < 40; ++i) {
    counts += fmt::format("YAL{0}\t{0}0\t15\t{0}7\t90\t33\t2{0}\n", i + 1);
    pairs += fmt::format("ABC{}\tABC{}\t{}\n", i, i + 1, i % 2 == 0 ? "Physical" : "genetic");
  }
  scratch.write("counts.tsv", counts);
  scratch.write("pairs.tsv", pairs);
  ASSERT_EQ(genelace({"init", scratch / ""}).status, 0);
  EXPECT_THAT(contents(scratch / "genelace.toml"),
              testing::AllOf(HasSubstr(R"(path = "counts.tsv")"), HasSubstr("split_by = 3")));
  const ProcessResult checked = genelace({"check", scratch / ""});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.err, HasSubstr("pairs.tsv: 41 of its 41 gene names are in no other file"));
}

TEST(Check, GivesTheTrueCauseForAFileThatAddsNoGenes) {
  const Scratch scratch;
  scratch.write("good.tsv", "gene\ta\tb\nG1\t1\t2\n");
  scratch.write("bad.tsv", "gene\ta\tb\nG2\t1.5x\t2\nG3\t1\t2\nG4\t1\t2\n");
  EXPECT_THAT(
      genelace({"check", scratch.write("p.toml", "[[evidence]]\nkind = 'expression'\npath = '*.tsv'")}).err,
      HasSubstr("bad.tsv:2: '1.5x'"));
}

/// The files of several folders of real data, gathered in one.
class RealFolder : public RealData {
 protected:
  std::map<std::string, Row> init_and_check(const std::vector<std::string>& patterns) const {
    for (const std::string& pattern : patterns) {
      for (const Path& file : expand_glob(data(""), pattern)) {
        fs::create_symlink(file, scratch / file.filename());
      }
    }
    EXPECT_EQ(genelace({"init", scratch.path()}).status, 0);
    std::map<std::string, Row> inputs;
    for (Row& row : table_from({"check", scratch.path()})) inputs[row["file"]] = row;
    return inputs;
  }

  Scratch scratch;
};

TEST_F(RealFolder, InitReadsEveryHumanFileForWhatItIs) {
  auto inputs =
      init_and_check({"human/genes/*.gz", "human/go/*", "human/expression/*", "human/proteomes/*",
                      "human/interactions/*", "human/profiles/*", "human/sets/*", "human/literature/*"});
  for (const auto& [file, entry] :
       std::map<std::string, std::string>{{"human.gaf.gz", "reference"},
                                          {"entrez_uniprot.tsv.gz", "genes"},
                                          {"hi_union.tsv.gz", "interactions"},
                                          {"intact_pairs.tsv.gz", "interactions"},
                                          {"hpa_subcellular_location.tsv.gz", "sets"},
                                          {"pfam_domains.tsv.gz", "sets"},
                                          {"cofractionation.tsv.gz", "profiles"},
                                          {"depmap_binary.tsv.gz", "profiles"},
                                          {"subcellular_fractions.tsv.gz", "profiles"},
                                          {"gene2pubmed.gz", "literature"}}) {
    EXPECT_THAT(inputs[file]["entry"], testing::StartsWith(entry)) << file;
  }
  for (const auto& [file, scale] :
       std::map<std::string, std::string>{{"GSE151243_counts.tsv.gz", "counts"},
                                          {"hpa_consensus_tissue.tsv.gz", "intensities"},
                                          {"gtex_v4_tissue_summary.tsv.gz", "log intensities"},
                                          {"cptac_breast_proteome.gct.gz", "log ratios"}}) {
    EXPECT_THAT(inputs[file]["notes"], HasSubstr("read as " + scale)) << file;
  }
  EXPECT_EQ(inputs["cptac_breast_proteome.gct.gz"]["format"], "GCT matrix of 122 columns");
  EXPECT_EQ(inputs["lit_bm_17.tsv.gz"]["format"], "pairs in columns 2 and 3");
}

TEST_F(RealFolder, ABacteriumGoesFromItsFilesToDescribedCandidates) {
  auto inputs = init_and_check({"bacillus/*.gz", "bacillus/*.xlsx", "human/go/go.obo.gz"});
  EXPECT_EQ(inputs["koo2017_tableS4.xlsx/B"]["format"], "matrix of 38 columns");
  ASSERT_EQ(genelace({"build", scratch.path(), "-o", scratch / "out"}).status, 0);
  EXPECT_THAT(contents(scratch / "out/network.tsv"), HasSubstr("\toperons"));
  EXPECT_GT(figure(table_from({"evaluate", scratch / "out", "--standard", data("bacillus/subtiwiki.gmt")}),
                   "average_precision"),
            0.13);
  EXPECT_THAT(table_from({"rank", scratch / "out", "--seeds", "atpA,atpB,atpD"}).at(0)["description"],
              HasSubstr("ATP synthase"));
}

TEST(Evaluate, UnlinkedGenesOfAGafCountAndAGafIsNoGmt) {
  const Scratch scratch;
  const Path obo = scratch.write(
      "go.obo",
      "format-version: 1.2\n[Term]\nid: GO:1\nnamespace: biological_process\n[Term]\nid: GO:2\nnamespace: "
      "biological_process\nis_a: GO:1\n[Term]\nid: GO:3\nnamespace: biological_process\nis_a: GO:1\n");
  std::string rows;
  for (int i = 0; i < 6; ++i) {
    rows += fmt::format("DB\tid{0}\tABC{0}\t\tGO:{1}\tref\tIDA\t\tP\t\t\tgene\ttaxon:1\t2020\tDB\n", i,
                        2 + i / 3);
  }
  const Path gaf = scratch.write("a.gaf", rows);
  const Path network =
      scratch.write("net.tsv", "a\tb\tp-value\tprobability\nABC0\tABC1\t0.01\t\nABC1\tABC3\t0.5\t\n");
  const auto summary = table_from(
      {"evaluate", network, "--ontology", obo, "--annotations", gaf, "--depth", "1", "--mask-share", "1"});
  EXPECT_NEAR(figure(summary, "chance"), 6.0 / 15, 1e-3);
  EXPECT_THAT(genelace({"evaluate", network, "--standard", gaf}).err, HasSubstr("this is a GAF file"));
}

TEST_F(Simulated, EvaluateReadsSleipnirsMatrices) {
  build("result");
  ASSERT_EQ(genelace({"convert", scratch / "result", scratch / "result.dab"}).status, 0);
  EXPECT_NEAR(accuracy("result.dab"), accuracy("result"), 0.01);
}

TEST(Init, GivesASeriesThatNamesNoPlatformOnlyASoleOne) {
  const Scratch scratch;
  scratch.write("pairs.sif", "A1\tpp\tB1\n");
  scratch.write("GSE1_series_matrix.txt",
                "!Series_title\tx\n!series_matrix_table_begin\nID_REF\tGSM1\tGSM2\np1\t1\t2\n");
  const auto draft_with = [&](const std::string& platform) {
    scratch.write(platform, "ID\tGene Symbol\np1\tA1\n");
    fs::remove(scratch / "genelace.toml");
    EXPECT_EQ(genelace({"init", scratch / ""}).status, 0);
    return contents(scratch / "genelace.toml");
  };
  EXPECT_THAT(draft_with("GPL1.txt"), HasSubstr(R"(platform = "GPL1.txt")"));
  EXPECT_THAT(draft_with("GPL2.txt"), Not(HasSubstr("platform = ")));
}

TEST(Init, WritesNoNumberThatIsAlsoATitle) {
  const Scratch scratch;
  std::string matrix = "\t0\t1\t2\t3\t4\t5\n";
  for (int i = 0; i < 40; ++i) {
    matrix += fmt::format("YAL{0}\t-0.{0}\t1.5\t0.{0}7\t-2.5\t{0}.5\t-1.{0}\n", i + 1);
  }
  scratch.write("m.tsv", matrix);
  ASSERT_EQ(genelace({"init", scratch / ""}).status, 0);
  EXPECT_THAT(contents(scratch / "genelace.toml"), HasSubstr(R"(gene_column = "01")"));
  EXPECT_THAT(genelace({"check", scratch / ""}).out, HasSubstr("YAL1: 0=-0.1 1=1.5"));
}

}  // namespace
}  // namespace genelace
