// Files as people really save them, through every reader that each can reach.
#include <regex>

#include "core/error.h"
#include "formats/detect/recognise.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/name_files.h"
#include "formats/text/cells.h"
#include "support/readers.h"
#include "support/testing.h"

namespace genelace {
namespace {

std::string replaced(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string in_utf16(const std::string& text) {
  std::string wide = "\xFF\xFE";
  for (const char c : text) wide += {c, '\0'};
  return wide;
}

class EveryReader : public testing::Test {
 protected:
  static std::string read(const ReaderCase& reader, const Path& path) {
    NameResolver names(sample_genes());
    try {
      return reader.describe(path, names);
    } catch (const Error& error) {
      return std::string("error: ") + error.what();
    }
  }

  std::string read_text(const ReaderCase& reader, const std::string& text) const {
    return read(reader, scratch.write(reader.file, text));
  }
  static const ReaderCase& named(const std::string& file) {
    return *std::ranges::find(reader_cases(), file, &ReaderCase::file);
  }
  std::string sample(const std::string& file) const { return read_text(named(file), named(file).sample); }
  static bool is_binary(const ReaderCase& reader) { return reader.file.ends_with("dab"); }
  static bool has_genes(const ReaderCase& reader) {
    return reader.is_table && !is_any_of(reader.file, {"names.tsv", "gene_info", "GPL1.tsv"});
  }

  Scratch scratch;
};

TEST_F(EveryReader, TheDatabasesFormatsGiveTheRightPairsAndTerms) {
  EXPECT_EQ(sample("GDS1.soft"), "[0 1]0.5 nan 1.5 2");
  EXPECT_EQ(sample("GPL1.tsv"), "YA1 ABC1");
  EXPECT_EQ(sample("string.txt"), "fusion=0-1:300 ");
  EXPECT_EQ(sample("saint.tsv"), "=0-1:0.75 0-2:0.25 ");
  EXPECT_EQ(sample("pairs.dab"), "=0-1:0.5 ");
  EXPECT_EQ(sample("pairs.qdab"), "=0-1:1 ");
  EXPECT_EQ(sample("screen.sif"), "=0-1:1 0-2:1 1-2:1 ");
  EXPECT_EQ(sample("biogrid.tab3.txt"),
            "genetic/synthetic lethality/low throughput=0-2:1 physical/two-hybrid/high throughput=0-1:2 ");
  EXPECT_EQ(sample("intact.txt"), "physical/two hybrid/low throughput=0-2:1 ");
  EXPECT_EQ(sample("gene_info"), "CELE_F1.1/abc-1/101|F1.1|WB1 ");
  EXPECT_EQ(sample("genome.gff3"), "g1/arg5,6/cds-p1|gene-g1|p1|rna-t1|t1 1");
  EXPECT_EQ(sample("go.gaf"), "0:1:IDA ");
  EXPECT_EQ(sample("go.gpad"), "0:1:IDA 2:0:IEA ");
  EXPECT_EQ(sample("matrix.gct"), "[0 1]0.5 -1 1.5 2");
  EXPECT_EQ(sample("turned.tsv"), "[0 1 2]0.5 -1.25 1.5 nan 0.25 4");
  EXPECT_EQ(sample("x.emapper.annotations"), "0:1:IEA 1:0:IEA [0 1] ");
  EXPECT_EQ(sample("interpro.tsv"), "0:1:IEA [0 1] ");
  EXPECT_EQ(sample("terms.tsv"), "0:1:IEA 1:0:IEA ");
  EXPECT_EQ(sample("network.tsv"), "1-0:1.25 ");
  EXPECT_EQ(sample("network.graphml"), "0-1:0.5 ");
  EXPECT_EQ(sample("network.cx2"), "0-1:0.5 ");
}

TEST_F(EveryReader, PackingAndEncodingChangeNothing) {
  for (const ReaderCase& reader : reader_cases()) {
    SCOPED_TRACE(reader.file);
    const std::string clean = read_text(reader, reader.sample);
    ASSERT_THAT(clean, Not(testing::StartsWith("error")));
    const Path gzipped = scratch.write_gzipped(reader.file + ".gz", reader.sample);
    EXPECT_EQ(read(reader, gzipped), clean);
    for (const char* archive : {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz"}) {
      scratch.write_archive(
          archive, {{"README", "x"}, {"data/" + reader.file + ".gz", contents(gzipped)}, {"other", "y"}});
      EXPECT_EQ(read(reader, expand_glob(scratch.path(), archive + std::string("/*.gz")).at(0)), clean)
          << archive;
    }
    if (is_binary(reader)) continue;
    for (const std::string& text :
         {replaced(reader.sample, "\n", "\r\n"), replaced(reader.sample, "\n", "\n\n"),
          "\xEF\xBB\xBF" + reader.sample, in_utf16(reader.sample)}) {
      EXPECT_EQ(read_text(reader, text), clean) << text;
    }
  }
}

TEST_F(EveryReader, SpreadsheetsWaysOfSavingChangeNothing) {
  for (const ReaderCase& reader : reader_cases()) {
    if (!reader.is_table) continue;
    const std::string clean = read_text(reader, reader.sample);
    const std::string& text = reader.sample;
    for (const std::string& variant :
         {replaced(text, "\t", ","), replaced(replaced(text, "\t", ";"), R"((;-?\d+)\.(\d))", "$1,$2"),
          replaced(replaced(text, "[^\t\n]+", "\"$&\""), "\t", ","), "Supplementary Table 3\n\n" + text,
          replaced(text, "\n", "\t\t\n")}) {
      EXPECT_EQ(read_text(reader, variant), clean) << variant;
    }
  }
}

TEST_F(EveryReader, AWorkbookIsReadAsItsTable) {
  for (const ReaderCase& reader : reader_cases()) {
    if (!reader.is_table || reader.file.ends_with(".gmt")) continue;
    const Path book = scratch.write_workbook(
        "book.xlsx", {{"Notes", "Made in May\n"}, {"Data", "Table S2\n\n" + reader.sample}});
    EXPECT_EQ(read(reader, book), sample(reader.file)) << reader.file;
    EXPECT_EQ(read(reader, book / "data"), sample(reader.file)) << reader.file;
  }
  const ReaderCase& matrix = named("matrix.tsv");
  const Path two =
      scratch.write_workbook("two.xlsx", {{"A", matrix.sample}, {"B", matrix.sample + "YA1\t1.5x\t1\t1\n"}});
  EXPECT_THAT(read(matrix, two), HasSubstr("name one, as in 'two.xlsx/A'"));
  EXPECT_THAT(read(matrix, two / "B"), HasSubstr("two.xlsx/B:5: '1.5x'"));
  EXPECT_THAT(read(matrix, two / "Sheet1"), HasSubstr("no sheet 'Sheet1'"));
  EXPECT_THAT(read(matrix, scratch.write("text.xlsx", matrix.sample)), HasSubstr("no .xlsx workbook"));
  EXPECT_THAT(read(matrix, scratch.write("cut.xlsx", contents(two).substr(0, 400))), HasSubstr("cut.xlsx"));
}

TEST_F(EveryReader, MembersOfAZipFileMayHaveAnyName) {
  const ProcessResult zipped =
      run_process({"/usr/bin/python3", "-c",
                   "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w') as z: "
                   "z.writestr('\\u0394a.tsv', 'x'); z.writestr('\\u0394b.tsv', 'y')",
                   scratch / "d.zip"},
                  "python3");
  ASSERT_EQ(zipped.status, 0);
  EXPECT_THAT(expand_glob(scratch.path(), "d.zip/*.tsv"),
              ElementsAre(scratch / "d.zip/Δa.tsv", scratch / "d.zip/Δb.tsv"));
}

TEST_F(EveryReader, GraphMlAsOtherProgramsWriteIt) {
  const auto read_graph = [&](const std::string& keys, const std::string& graph) {
    return read_text(named("network.graphml"), "<graphml>" + keys + "<graph>" + graph + "</graph></graphml>");
  };
  const std::string nodes = R"(<node id="YA1"/><node id="YB2"/>)";
  EXPECT_EQ(read_graph(R"(<key id="w" for="edge" attr.name="weight"><default>3</default></key>)",
                       nodes + R"(<edge source="YA1" target="YB2"/>)"),
            "0-1:3 ");
  EXPECT_EQ(
      read_graph(
          R"(<key id="s" attr.name="SUID"/><key id="c" attr.name="r"/>)",
          nodes +
              R"(<edge source="YA1" target="YB2"><data key="s">80</data><data key="c">0.5</data></edge>)"),
      "0-1:0.5 ");
  EXPECT_EQ(
      read_graph(
          "",
          R"(<node id="n0"><data><y:Shape><y:NodeLabel>YC3</y:NodeLabel></y:Shape></data></node><node id="YA1"/><edge source="n0" target="YA1"/>)"),
      "2-0:1 ");
}

TEST_F(EveryReader, GeoMetadataMayHoldLineBreaks) {
  const std::string head =
      "!Series_title\t\"x\"\n!Sample_description\t\"one\rtwo\"\t\"three\rfour\"\n!series_matrix_table_"
      "begin\nID_REF\tGSM1\tGSM2\n";
  EXPECT_EQ(read_text(named("matrix.tsv"), head + "YA1\t0.5\t2\n!series_matrix_table_end\n"), "[0]0.5 2");
  EXPECT_THAT(read_text(named("matrix.tsv"), head + "!series_matrix_table_end\n"),
              HasSubstr("no table of values"));
  const std::string family =
      "^SERIES = GSE1\n^PLATFORM = "
      "GPL1\n!platform_table_begin\nID\tSPOT_ID\tgene_assignment\np1\tchr1:5\tNM_1 // ABC1 // a/b // 1p // "
      "101 /// NM_2 // ABC1 // c // 1p // 101\n"
      "p2\tchr1:9\tNM_1 // ABC1 // a /// NM_3 // YB2 // b\n!platform_table_end\n^SAMPLE = "
      "GSM1\n!sample_table_begin\nID_REF\tVALUE\np3\t1\n";
  EXPECT_THAT(read_text(named("matrix.tsv"), family), HasSubstr("family SOFT"));
  EXPECT_EQ(read_platform(scratch.write("family.soft", family)), (Platform{{"p1", {"ABC1"}}, {"p2", {}}}));
}

TEST_F(EveryReader, OtherNamesOfAGeneChangeNothing) {
  for (const ReaderCase& reader : reader_cases()) {
    if (!has_genes(reader)) continue;
    const std::string clean = read_text(reader, reader.sample);
    for (const char* name : {"ya1", "Abc1", "4932.YA1", "SGD:YA1", "YA1.2"}) {
      EXPECT_EQ(read_text(reader, replaced(reader.sample, "YA1", name)), clean) << reader.file << ' ' << name;
    }
  }
}

TEST_F(EveryReader, DatesAndOtherOrganismsAreReported) {
  for (const ReaderCase& reader : reader_cases()) {
    if (!has_genes(reader) || is_any_of(reader.file, {"biogrid.tab3.txt", "go.gaf", "turned.tsv"})) continue;
    const auto complaints = [&](const std::string& text) {
      NameResolver names(sample_genes());
      const Path path = scratch.write(reader.file, text);
      const std::string error = error_of([&] {
        reader.describe(path, names);
        names.require_most_matched(path);
      });
      return error + join(names.tally().complaints(), " ");
    };
    EXPECT_THAT(complaints(replaced(reader.sample, "YA1", "1-Oct")), HasSubstr("dates: '1-Oct'"))
        << reader.file;
    EXPECT_THAT(complaints(replaced(reader.sample, "Y([ABC]\\d)|P33", "HS$1")), HasSubstr("match no gene"))
        << reader.file;
  }
}

TEST_F(EveryReader, DamageIsAnErrorThatNamesTheFile) {
  const std::string workbook = contents(scratch.write_archive("w.zip", {{"[Content_Types].xml", "<x/>"}}));
  for (const ReaderCase& reader : reader_cases()) {
    SCOPED_TRACE(reader.file);
    const std::string gzipped = contents(scratch.write_gzipped("g.gz", reader.sample));
    const std::string zipped = contents(scratch.write_archive("z.zip", {{"a", reader.sample}}));
    std::string flipped = gzipped;
    flipped[flipped.size() - 6] ^= 1;
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {gzipped.substr(0, gzipped.size() - 3), "truncated"},
             {flipped, "corrupt"},
             {zipped.substr(0, 70), "truncated"},
             {"<!DOCTYPE html><html>", "web page"},
             {workbook, "workbook"}}) {
      EXPECT_THAT(read_text(reader, bytes), testing::AllOf(HasSubstr(reader.file), HasSubstr(cause)));
    }
    if (is_binary(reader)) {
      EXPECT_THAT(read_text(reader, reader.sample.substr(0, reader.sample.size() - 1)),
                  HasSubstr("ends early"));
      EXPECT_THAT(read_text(reader, "\xFF\xFF\xFF\x7F"), HasSubstr("the limit is"));
    }
  }
}

TEST_F(EveryReader, BadNumbersAndLongRowsAreErrorsThatNameTheLine) {
  for (const char* file : {"matrix.tsv", "scores.tsv", "profiles.tsv", "binding.tsv", "deletions.tsv",
                           "network.tsv", "saint.tsv"}) {
    const ReaderCase& reader = named(file);
    const std::string last_row =
        reader.sample.substr(reader.sample.rfind('\n', reader.sample.size() - 2) + 1);
    const std::string rows = reader.sample + replaced(last_row + last_row + last_row, "YC3\tYC3", "YA1\tYC3");
    EXPECT_THAT(read_text(reader, rows + replaced(replaced(last_row, "YC3\tYC3", "YA1\tYC3"),
                                                  "\t-?[0-9.]+(?=[\t\n])", "\t1.5x")),
                testing::ContainsRegex(":[0-9]+: '1.5x'"))
        << file;
    EXPECT_THAT(read_text(reader, rows + replaced(last_row, "\n", "\t7\n")),
                testing::ContainsRegex(":[0-9]+: the row has"))
        << file;
  }
  EXPECT_THAT(read_text(named("matrix.tsv"), std::string(2'000'000, '\t') + "x"), HasSubstr("million cells"));
}

TEST_F(EveryReader, MutatedFilesAreReadOrRefused) {
  Random random(1);
  size_t refused = 0;
  for (const ReaderCase& reader : reader_cases()) {
    for (size_t round = 0; round < 40; ++round) {
      std::string text = reader.sample;
      for (size_t edit = 0; edit < 3; ++edit) {
        text.replace(random.below(text.size()), random.below(9), 1, "\t\n\",-9e|#("[random.below(10)]);
      }
      refused += read_text(reader, text).starts_with("error: " + (scratch / reader.file).string()) ? 1 : 0;
      recognise(scratch / reader.file);
    }
  }
  EXPECT_GT(refused, 200);
}

TEST_F(EveryReader, TitlesChooseTheColumnsOfGenesAndOfSamples) {
  for (const char* text :
       {"gene partner source\nYA1 YB2 biogrid\n", "fromNode toNode\nYA1 YB2\n", ",from,to\n1,101,102\n",
        "Query_ORF Query_name Array_ORF Array_name\nYA1 ABC1 YB2 x\n"}) {
    EXPECT_EQ(read_text(named("network.tsv"), text), "0-1:1 ") << text;
  }
  EXPECT_EQ(
      read_text(
          named("matrix.tsv"),
          "gene seqnames start end width gene_length a b\nYA1 1 10 19 10 9 5 6\nYB2 2 30 39 10 9 7 8\n"),
      "[0 1]5 6 7 8");
}

TEST(Cells, QuotingAnyTextGivesItBack) {
  Random random(1);
  CellSplitter splitter;
  for (size_t round = 0; round < 2000; ++round) {
    const char separator = ",;\t "[round % 4];
    std::vector<std::string> cells(1 + random.below(4));
    std::vector<std::string> quoted;
    for (std::string& cell : cells) {
      for (size_t i = random.below(5); i > 0; --i) cell += "a\",; "[random.below(5)];
      cell = trim(cell);
      quoted.push_back(cell == "a" ? cell : '"' + replaced(cell, "\"", "\"\"") + '"');
    }
    const std::string line = join(quoted, {&separator, 1});
    ASSERT_TRUE(splitter.split(line, separator)) << line;
    EXPECT_THAT(splitter.cells(), testing::ElementsAreArray(cells)) << line;
  }
  for (const char* line : {"a,\"b", "a,b\"c", "\"a\"b,c"}) EXPECT_FALSE(splitter.split(line, ','));
}

TEST_F(EveryReader, ASifRowMayLackItsRelation) {
  EXPECT_EQ(read_text(named("network.tsv"), "YA1\tpp\tYB2\nYA1\t\tYC3\nYB2\tpp\tYC3\n"),
            "0-1:1 0-2:1 1-2:1 ");
}

TEST_F(EveryReader, AnArchiveOfOneFileIsThatFile) {
  const ReaderCase& reader = named("matrix.tsv");
  EXPECT_EQ(read(reader, scratch.write_archive("one.zip", {{"__MACOSX/._m", "x"}, {"m", reader.sample}})),
            sample("matrix.tsv"));
  EXPECT_THAT(read(reader, scratch.write_archive("two.zip", {{"m", reader.sample}, {"n", reader.sample}})),
              HasSubstr("'two.zip/n'"));
  EXPECT_THAT(expand_glob(scratch.path(), "two.zip"),
              ElementsAre(scratch / "two.zip/m", scratch / "two.zip/n"));
}

TEST_F(EveryReader, ASeriesMatrixNeedsItsPlatform) {
  const Path series =
      scratch.write("GSE1.txt",
                    "!Series_title\t\"x\"\n!Sample_title\t\"a\"\t\"b\"\n!series_matrix_table_begin\n\"ID_"
                    "REF\"\t\"GSM1\"\t\"GSM2\"\n"
                    "101\t1\tnull\n102\t3\t4\n103\t5\t6\n104\t7\t8\n!series_matrix_table_end\n");
  const Platform platform = read_platform(scratch.write(
      "GPL1.annot",
      "^Annotation\n!platform_table_begin\nID\tGene symbol\n101\tYC3\n102\tYC3\n103\tYA1///YB2\n104\t\n"));
  NameResolver names(sample_genes());
  const Matrix matrix = read_matrix(series, names, {.platform = &platform});
  EXPECT_THAT(matrix.genes, ElementsAre(2));
  EXPECT_THAT(matrix.values, ElementsAre(2, 4));
  EXPECT_THAT(names.account().sentences(), ElementsAre(HasSubstr("2 rows")));
  EXPECT_THAT(error_of([&] { read_matrix(series, names); }), HasSubstr("`platform`"));
  EXPECT_THAT(read_text(named("matrix.tsv"),
                        "!series_matrix_table_begin\nID_REF\tGSM1\tGSM2\n!series_matrix_table_end\n"),
              HasSubstr("no table of values"));
}

TEST_F(EveryReader, AliasFilesAddNamesButTakeNone) {
  const GeneIndex genes = read_gene_names(
      scratch.write("names.tsv", named("names.tsv").sample),
      {{scratch.write("more.tsv", "P1\tYA1\nYB2\t9606.ENSP2\nYB2\tABC1\nP9\tYA1\nP9\tYB2\n")}});
  EXPECT_EQ(genes.find("sp|P1|X_YEAST").gene, 0);
  EXPECT_EQ(genes.find("9606.ENSP2").gene, 1);
  EXPECT_EQ(genes.find("ABC1").gene, 0);
  EXPECT_EQ(genes.find("P9").kind, NameMatch::Kind::kAmbiguous);
}

}  // namespace
}  // namespace genelace
