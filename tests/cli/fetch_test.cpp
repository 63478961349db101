#include <fmt/format.h>

#include "core/error.h"
#include "formats/text/text.h"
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

TEST_F(Fetch, DoesNotTryAgainSoonerThanTheServerAsks) {
  int calls = 0;
  server.Get("/busy", [&](const Request&, Response& response) {
    ++calls;
    response.status = 429;
    response.set_header("Retry-After", "7200");
  });
  server.start();
  EXPECT_THAT(fetch({"busy"}).err, HasSubstr("tried again in 120 minutes"));
  EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace genelace
