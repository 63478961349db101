#include <fmt/format.h>

#include <regex>

#include "core/error.h"
#include "io/text.h"
#include "support/mock_server.h"
#include "support/testing.h"
#include "system/download.h"

namespace genelace {
namespace {

using httplib::Request;
using httplib::Response;

class Fetch : public testing::Test {
 protected:
  void serve(const std::string& route, const std::string& bytes) {
    server.Get(route,
               [bytes](const Request&, Response& response) { response.set_content(bytes, "text/plain"); });
  }

  /// Sends at most 1,000 bytes of `body` before it breaks the connection.
  void serve_in_pieces() {
    server.Get("/big", [this](const Request& request, Response& response) {
      ranges.push_back(request.get_header_value("Range"));
      if (std::ssize(ranges) == fails_at) {
        response.status = 403;
        return;
      }
      response.set_header("ETag", tag);
      if (request.has_header("If-Range") && request.get_header_value("If-Range") != tag) {
        response.status = 200;
      }
      response.set_content_provider(body.size(), "text/plain",
                                    [this](size_t offset, size_t length, httplib::DataSink& sink) {
                                      sink.write(body.data() + offset, std::min<size_t>(length, 1000));
                                      return length <= 1000;
                                    });
    });
  }

  ProcessResult fetch(const std::vector<std::string>& files, const std::string& more = "") {
    std::string project;
    for (const std::string& file : files) {
      project += fmt::format("[[download]]\nurl = \"{}/{}\"\npath = \"data/{}\"\n", server.url(), file, file);
    }
    return genelace({"fetch", scratch.write("genelace.toml", project + more)});
  }

  Scratch scratch;
  std::string body = std::string(1500, 'a') + std::string(1500, 'b');
  std::string tag = "\"1\"";
  std::vector<std::string> ranges;
  ptrdiff_t fails_at = -1;
  MockServer server;
};

TEST_F(Fetch, FollowsRedirectsRetriesAndRecordsChecksums) {
  server.Get("/a.txt", [](const Request&, Response& response) { response.set_redirect("/moved"); });
  server.Get("/moved", [calls = 0](const Request&, Response& response) mutable {
    response.status = ++calls == 1 ? 503 : 200;
    response.set_content(calls == 2 ? "abc" : "not the file", "text/plain");
  });
  server.start();
  EXPECT_EQ(fetch({"a.txt"}).status, 0);
  EXPECT_EQ(contents(scratch / "data/a.txt"), "abc");
  EXPECT_EQ(contents(scratch / "downloads.sha256"),
            "# from " + server.url() +
                "/a.txt\nba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  data/a.txt\n");
  EXPECT_THAT(fetch({"a.txt"}).err, HasSubstr("is there already"));
  scratch.write("data/a.txt", "my edit");
  EXPECT_THAT(genelace({"fetch", scratch.path(), "--update"}).err, HasSubstr("left alone"));
  EXPECT_EQ(contents(scratch / "data/a.txt"), "my edit");
}

TEST_F(Fetch, ResumesUnlessTheSourceHasChanged) {
  serve_in_pieces();
  server.start();
  const auto get = [&] {
    return error_of([&] { download(server.url() + "/big", scratch / "big", {.first_pause = {}}); });
  };
  fails_at = 2;
  EXPECT_THAT(get(), HasSubstr("403"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "big"));
  EXPECT_EQ(get(), "no error");
  EXPECT_EQ(contents(scratch / "big"), body);
  EXPECT_THAT(ranges, ElementsAre("", "bytes=1000-", "bytes=1000-", "bytes=2000-"));

  fails_at = 6;
  get();
  body = std::string(2500, 'c');
  tag = "\"2\"";
  EXPECT_EQ(get(), "no error");
  EXPECT_EQ(contents(scratch / "big"), body);
}

TEST_F(Fetch, KeepsNothingThatIsNotTheFile) {
  serve("/page.zip", "<!DOCTYPE html><html>Please log in</html>");
  serve("/text.gz", "No such file");
  serve("/cut.gz", contents(scratch.write_gzipped("whole.gz", body)).substr(0, 25));
  serve("/good.txt", "abc");
  server.Get("/later.txt", [](const Request&, Response& response) {
    response.status = 202;
    response.body = "Your file is being prepared";
  });
  serve("/pinned.txt", "abc");
  server.start();
  const ProcessResult result =
      fetch({"page.zip", "text.gz", "cut.gz", "absent", "later.txt", "good.txt", "pinned.txt"},
            "sha256 = \"00\"\n");
  EXPECT_EQ(result.status, 1);
  for (const char* cause :
       {"web page", "other than a .gz", "truncated", "404", "SHA-256", "answered 202", "6 of 7"}) {
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "data"), {}), 1);
  EXPECT_THAT(fetch({"../../escape"}).err, HasSubstr("inside the project's folder"));
}

/// A simulated organism's files in the public sources' formats, under the names that the catalogue expects.
TEST_F(Fetch, EveryOrganismsProjectBuildsFromWhatItFetches) {
  ASSERT_EQ(genelace({"simulate", "-o", scratch / "sim", "--genes", "400", "--datasets", "0"}).status, 0);
  std::string info = "#tax_id\tGeneID\tSymbol\tLocusTag\tSynonyms\tdbXrefs\tc\tm\td\ttype_of_gene\n";
  std::string proteins = "#string_protein_id\tpreferred_name\tprotein_size\n";
  std::map<std::string, size_t> entrez;
  for (Row& row : rows_of(contents(scratch / "sim/genes.tsv"))) {
    entrez[row["gene"]] = 1000 + entrez.size();
    info +=
        fmt::format("TAXON\t{}\t{}\t-\t-\t-\t-\t-\t-\tprotein-coding\n", entrez[row["gene"]], row["gene"]);
    proteins += fmt::format("1234.P{0}\t{0}\t99\n", row["gene"]);
  }
  std::string obo =
      "[Term]\nid: GO:1\nnamespace: biological_process\n[Term]\nid: GO:2\nnamespace: "
      "biological_process\nis_a: GO:1\n";
  std::string gaf;
  const std::string sets = contents(scratch / "sim/reference.gmt");
  for (const std::string_view line : split(sets, '\n')) {
    const auto cells = split(line, '\t');
    obo += fmt::format("[Term]\nid: GO:{}\nnamespace: biological_process\nis_a: GO:2\n", cells[0].substr(1));
    for (const auto gene : std::span(cells).subspan(2)) {
      if (entrez.contains(std::string(gene))) {
        gaf += fmt::format("DB\tU{0}\t{0}\t\tGO:{1}\tx\tIDA\t\tP\t\t\tgene\ttaxon:1\t1\tDB\n", gene,
                           cells[0].substr(1));
      }
    }
  }
  std::string biogrid =
      "#ID\tEntrez Gene Interactor A\tEntrez Gene Interactor B\tSystematic Name Interactor A\tSystematic "
      "Name Interactor B\tOfficial Symbol Interactor A\t"
      "Official Symbol Interactor B\tExperimental System\tExperimental System Type\tOrganism ID Interactor "
      "A\tOrganism ID Interactor B\n";
  std::string links = "protein1 protein2 experimental database combined_score\n";
  std::string papers = "#tax_id\tGeneID\tPubMed_ID\n";
  for (Row& row : rows_of(contents(scratch / "sim/two_hybrid.tsv"))) {
    biogrid += fmt::format("1\t{}\t{}\t-\t-\t-\t-\tPCA\tphysical\tTAXON\tTAXON\n", entrez[row["gene_a"]],
                           entrez[row["gene_b"]]);
    links += fmt::format("1234.P{} 1234.P{} 500 900 950\n", row["gene_a"], row["gene_b"]);
    papers += fmt::format("1\t{0}\t{2}\n1\t{1}\t{2}\n", entrez[row["gene_a"]], entrez[row["gene_b"]],
                          papers.size());
  }
  std::map<std::string, std::string> files;
  server.Get(".*", [&](const Request& request, Response& response) {
    for (const auto& [word, bytes] : files) {
      if (request.path.find(word) != std::string::npos) {
        response.set_content(bytes, "application/octet-stream");
      }
    }
  });
  server.start();

  for (const char* organism : {"yeast", "S. pombe", "ecoli", "worm", "fly", "arabidopsis", "mouse", "9606"}) {
    const Path folder = scratch / organism;
    ASSERT_EQ(genelace({"init", folder, "--organism", organism}).status, 0) << organism;
    const std::string project = contents(folder / "genelace.toml");
    std::smatch found;
    ASSERT_TRUE(std::regex_search(project, found, std::regex(R"(taxon = \[(\d+)[^*]*zip/(BIOGRID[^*]*))")));
    const auto of_taxon = [&](const std::string& text) {
      return std::regex_replace(text, std::regex("TAXON"), found.str(1));
    };
    const auto gzipped = [&](const std::string& text) {
      return contents(scratch.write_gzipped("served.gz", of_taxon(text)));
    };
    files = {{"gene_info", gzipped(info)},
             {"protein.info", gzipped(proteins)},
             {".obo", obo},
             {".gaf", gzipped(gaf)},
             {"links", gzipped(links)},
             {"pubmed", gzipped(papers)},
             {"BIOGRID", contents(scratch.write_archive("served.zip",
                                                        {{found.str(2) + "5.0.tab3.txt", of_taxon(biogrid)},
                                                         {"BIOGRID-ORGANISM-Other-5.0.tab3.txt", "x"}}))}};
    write_file(folder / "genelace.toml",
               std::regex_replace(project, std::regex("https://[^/]*"), server.url()));
    EXPECT_THAT(genelace({"check", folder}).err, HasSubstr("run `genelace fetch`"));
    ASSERT_EQ(genelace({"fetch", folder}).status, 0) << organism;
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
