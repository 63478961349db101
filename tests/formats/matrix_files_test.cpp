#include "formats/expression/matrix_files.h"

#include <fmt/format.h>

#include "support/testing.h"

namespace genelace {
namespace {

constexpr std::string_view kClean = "gene\tt1\tt2\tt3\nYA\t0.5\t-1.25\t2\nYB\t\t0.75\t-3.5\nYC\t1.5\t2.5\t\n";
constexpr std::string_view kExpected = "t1 t2 t3 |YA 0.5 -1.25 2 |YB nan 0.75 -3.5 |YC 1.5 2.5 nan ";

std::string read_as_text(const Path& path) {
  const GeneIndex genes({{"YA", "AAA1"}, {"YB"}, {"YC"}});
  NameResolver names(genes);
  const Matrix matrix = read_matrix(path, names);
  std::string text = join(matrix.columns, " ") + ' ';
  for (size_t i = 0; i < matrix.height(); ++i) {
    text += '|' + genes[matrix.genes[i]].name + ' ';
    for (const float value : matrix.row(i)) text += fmt::format("{} ", value);
  }
  return text;
}

std::string error_reading(std::string_view bytes) {
  const Scratch scratch;
  return error_of([&] { read_as_text(scratch.write("m.tsv", bytes)); });
}

TEST(ReadMatrix, GivesOneResultHoweverTheFileWasSaved) {
  std::string utf16 = "\xFF\xFE";
  for (const char c : kClean) utf16 += {c, '\0'};
  const std::map<std::string, std::string> forms{
      {"clean", std::string(kClean)},
      {"utf-16", utf16},
      {"utf-8 mark", "\xEF\xBB\xBF" + std::string(kClean)},
      {"title", "My arrays, final\n\n" + std::string(kClean)},
      {"padded title", "Table S1\t\t\t\n\t\t\t\n" + std::string(kClean)},
      {"comments", "# made today\n! by me\n" + std::string(kClean)},
      {"commented header", '#' + std::string(kClean)},
      {"crlf and marks",
       "gene\tt1\tt2\tt3\r\nYA\t.5\t-1.25\t+2\r\n\r\nYB\tNA\t7.5e-1\t-3.5\r\nYC\t1.5\t2.5\t#N/A"},
      {"cr", "gene\tt1\tt2\tt3\rYA\t0.5\t-1.25\t2\rYB\tnull\t0.75\t-3.5\rYC\t1.5\t2.5\tNaN\r"},
      {"quoted", "\"\",\"t1\",t2,t3\n\"aaa1\",0.5,-1.25,2\nyb,,\"0.75\",-3.5\n YC ,1.5,2.5,\n"},
      {"decimal commas", "gene;t1;t2;t3\nYA;0,5;-1,25;2\nYB;;0,75;-3,5\nYC;1,500;2,5;\n"},
      {"r", "\"t1\" \"t2\" \"t3\"\n\"YA\" 0.5 -1.25 2\n\"YB\" NA 0.75 -3.5\n\"YC\" 1.5 2.5 NA\n"},
      {"row numbers", "gene\tt1\tt2\tt3\n1\tYA\t0.5\t-1.25\t2\n2\tYB\tNA\t0.75\t-3.5\n3\tYC\t1.5\t2.5\tNA\n"},
      {"numbered, with ids",
       "No.\tgene\tEntrez\tt1\tt2\tt3\n1\tYA\t851\t0.5\t-1.25\t2\n2\tYB\t852\t\t0.75\t-3.5\n3\tYC\t853\t1."
       "5\t2.5\t\n"},
      {"gene last", "t1,t2,t3,gene\n0.5,-1.25,2,YA\n,0.75,-3.5,YB\n1.5,2.5,,YC\n"},
      {"remarks and a total",
       "gene,t1,t2,t3,note\nYA,0.5,-1.25,2,fine\nYB,,0.75,-3.5,\nYC,1.5,2.5,,redo\nTotal,2,2,-1.5,\n"},
      {"spacer", "gene\tt1\tgap\tt2\tt3\nYA\t0.5\t\t-1.25\t2\nYB\t\t\t0.75\t-3.5\nYC\t1.5\t\t2.5\t\n"},
      {"pcl",
       "ID\tNAME\tGWEIGHT\tt1\tt2\tt3\nEWEIGHT\t\t\t1\t1\t1\nYA\tx\t1\t0.5\t-1.25\t2\n<blank>\t\t1\t9\t9\t9\n"
       "p7\ty || YB\t1\t\t0.75\t-3.5\nYC\tz\t1\t1.5\t2.5\t\n"},
      {"repeated gene",
       "gene\tt1\tt2\tt3\nYA\t0\t-1.25\t2\nYB\t\t0.75\t-3.5\nAAA1\t1\t\t2\nYC\t1.5\t2.5\t\n"},
  };
  const Scratch scratch;
  for (const auto& [form, bytes] : forms) {
    EXPECT_EQ(read_as_text(scratch.write("m", bytes)), kExpected) << form;
  }
  EXPECT_EQ(read_as_text(scratch.write_gzipped("m", kClean)), kExpected);
}

TEST(ReadMatrix, NamesTheLineAndCauseOfAnError) {
  const std::string clean(kClean);
  EXPECT_THAT(error_reading(clean + "\nYA\t1.5x\t1\t1\n"),
              HasSubstr("m.tsv:6: '1.5x' in column 2 is not a number"));
  EXPECT_THAT(error_reading(clean + "YA\t1\t1\t1\t1\n"), HasSubstr("m.tsv:5: the row has 5 cells"));
  EXPECT_THAT(error_reading(clean + "YA\t1\n"), HasSubstr("m.tsv:5: the row has 2 cells"));
  EXPECT_THAT(error_reading(clean + "YA\tinf\t1\t1\n"), HasSubstr("not a number"));
  EXPECT_THAT(error_reading(clean + "YA\t1,234\t1\t1\n"), HasSubstr("decimals or thousands"));
  EXPECT_THAT(error_reading("g,a,b\n\"YA,1,2\nYB,1,2\nYC,1,2\n"),
              HasSubstr("m.tsv:2: a quoted cell is not closed"));
  EXPECT_THAT(error_reading("g\ta\nTP53\t1\nEGFR\t2\nYA\t3\n"),
              HasSubstr("2 of 3 names match no gene, such as 'TP53'"));
  EXPECT_THAT(error_reading("a,b\n-0.5,1\n0.25,2\n"), HasSubstr("one must name the genes"));
  EXPECT_THAT(error_reading(""), HasSubstr("found no table"));
  EXPECT_THAT(error_reading("\xD0\xCF\x11\xE0"), HasSubstr("workbook"));
  EXPECT_THAT(error_reading("\n<!DOCTYPE html><p>404"), HasSubstr("web page"));
  EXPECT_THAT(error_reading(std::string("a\0b", 3)), HasSubstr("not text"));
}

TEST(ReadMatrix, TellsTimePointsFromMeasurements) {
  const Scratch scratch;
  NameResolver names;
  EXPECT_EQ(read_matrix(scratch.write("m", "Time (min),0,7.5\ng1,1,2\n"), names).height(), 1);
  EXPECT_EQ(read_matrix(scratch.write("m", "g0,-1,2\ng1,1,2\n"), names).height(), 2);
}

TEST(ReadMatrix, RefusesDamagedGzip) {
  const Scratch scratch;
  std::string bytes = contents(scratch.write_gzipped("m", kClean));
  EXPECT_THAT(error_reading(bytes.substr(0, bytes.size() - 6)), HasSubstr("truncated or corrupt"));
  ++bytes[bytes.size() - 6];
  EXPECT_THAT(error_reading(bytes), HasSubstr("truncated or corrupt"));
}

TEST(ReadMatrix, ReadsLinesThatStraddleChunks) {
  std::string text = "gene\ta\tb\r\n";
  for (int i = 0; i < 30'000; ++i) text += fmt::format("g{}\t{}\t0.5\r\n", i, i);
  const Scratch scratch;
  NameResolver names;
  const Matrix matrix = read_matrix(scratch.write_gzipped("m", text), names);
  ASSERT_EQ(matrix.height(), 30'000);
  for (size_t i = 0; i < matrix.height(); ++i) ASSERT_EQ(matrix.row(i)[0], i);
}

TEST(ReadColumnGroups, NeedsEveryColumnAccountedFor) {
  const Scratch scratch;
  const Matrix matrix{.columns = {"t1", "t2", "t3"}};
  const auto groups = read_column_groups(scratch.write("g", "column,group\nT3,heat\nt1,Heat\nt2,\n"), matrix);
  ASSERT_EQ(groups.size(), 1);
  EXPECT_THAT(groups[0].columns, ElementsAre(0, 2));
  EXPECT_THAT(error_of([&] { read_column_groups(scratch.write("g", "t1,a\nt2,a\n"), matrix); }),
              HasSubstr("'t3' is not listed"));
}

TEST_F(RealData, AClusteredTableNamesItsGenesInTheDescription) {
  NameResolver all;
  const Matrix tidy = read_matrix(data("yeast/expression/brauer2008.tsv.gz"), all);
  const GeneIndex genes = genes_named(all.collected());
  NameResolver names(genes);
  const Matrix clustered = read_matrix(data("formats/brauer2008.cdt.gz"), names);
  EXPECT_EQ(clustered.columns, tidy.columns);
  EXPECT_EQ(clustered.height(), tidy.height());
}

TEST(MatrixFiles, ASpareTitleAboveSpaceSeparatedRatiosAndPValuesIsStillAHeader) {
  const Scratch scratch;
  NameResolver names;
  const Matrix matrix = read_matrix(scratch.write("a.pvals",
                                                  "GENE\tNAME\ta\tb\tc\td\ta\tb\tc\td\tNumSigConds\nG1 x 1 "
                                                  "-2 3 4 0.1 0.2 0.3 0.4\nG2 y 2 2 -1 0 0.5 0.5 0.1 1\n"),
                                    names);
  EXPECT_THAT(matrix.columns, ElementsAre("a", "b", "c", "d"));
}

TEST(MatrixFiles, ReplicatesOfFractionsAreNoPValues) {
  const Scratch scratch;
  EXPECT_EQ(read_as_text(scratch.write("m", "gene,a,b,a,b\nYA,0.5,0.25,0.75,1\nYB,0,0.5,0.25,0.5\n")),
            "a b a b |YA 0.5 0.25 0.75 1 |YB 0 0.5 0.25 0.5 ");
}

}  // namespace
}  // namespace genelace
