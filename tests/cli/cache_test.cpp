#include <fmt/format.h>

#include <future>

#include "cli/simulated.h"
#include "system/cache.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

class Cached : public Simulated {
 protected:
  std::string cached_build(const std::string& name, std::vector<std::string> options = {}) const {
    options.insert(options.end(), {"--method", "weighted-sum", "--cache", scratch / "cache"});
    return build(name, options);
  }

  void expect_as_fresh(const std::string& name,
                       std::vector<std::string> options = {"--method", "weighted-sum"}) const {
    options.emplace_back("--no-cache");
    build("fresh", options);
    ASSERT_EQ(expand_glob(scratch / name, "*").size(), expand_glob(scratch / "fresh", "*").size());
    for (const Path& file : expand_glob(scratch / "fresh", "*")) {
      EXPECT_TRUE(contents(file) == contents(scratch / name / file.filename())) << file;
    }
  }

  ProcessResult snakemake() const {
    return run_process({"env", "XDG_CACHE_HOME=" + scratch.path().string(), "snakemake", "--cores", "2",
                        "--keep-going", "-s", scratch / "flow/Snakefile", "-d", scratch / "flow"},
                       "snakemake");
  }
};

TEST_F(Cached, OnlyWhatDependsOnAChangeIsRedone) {
  const std::string first = cached_build("out");
  EXPECT_THAT(first, Not(HasSubstr("cache")));
  EXPECT_THAT(cached_build("copy"), testing::AllOf(HasSubstr("nothing has changed"),
                                                   HasSubstr(first.substr(0, first.find("wrote")))));
  expect_as_fresh("copy");

  // A new data set, and the joined one.
  const std::string matrix = contents(scratch / "sim/expression/set0001.tsv");
  scratch.write("sim/expression/set0003.tsv", matrix.substr(0, matrix.rfind('\n', matrix.size() / 2) + 1));
  EXPECT_THAT(cached_build("out"), HasSubstr("5 of 7 stages"));
  // Content counts, and not size or time.
  const auto time = fs::last_write_time(scratch / "sim/genetic.tsv");
  edit("sim/genetic.tsv", "SIM0000", "SIM0001");
  fs::last_write_time(scratch / "sim/genetic.tsv", time);
  EXPECT_THAT(cached_build("out"), HasSubstr("6 of 7 stages"));
  edit("sim/genelace.toml", "path = \"two_hybrid.tsv\"",
       "path = \"two_hybrid.tsv\"\nlink = \"shared-partners\"");
  EXPECT_THAT(cached_build("out"), HasSubstr("6 of 7 stages"));
  expect_as_fresh("out");
  EXPECT_THAT(build("out", {"--cache", scratch / "cache", "--method", "naive-bayes"}),
              HasSubstr("7 of 7 stages"));

  EXPECT_THAT(cached_build("out", {"--seed", "2"}), Not(HasSubstr("cache")));
  EXPECT_THAT(
      cached_build("out", {"--hold-out",
                           scratch.write("held", "SIM000001,SIM000002,SIM000003,SIM000004,SIM000005\n")}),
      Not(HasSubstr("cache")));
  edit("sim/genes.tsv", "gen7\t", "other\t");
  EXPECT_THAT(cached_build("out"), Not(HasSubstr("cache")));
}

TEST_F(Cached, DamagedEntriesAreRedone) {
  edit("sim/genelace.toml", "names = \"genes.tsv\"", "");
  cached_build("out");
  for (const char* pattern : {"*.blob", "*.entry"}) {
    size_t count = 0;
    for (const Path& file : expand_glob(scratch / "cache/genelace-stages", pattern)) {
      std::string bytes = contents(file) + ' ';
      bytes[bytes.size() / 2] ^= 1;
      write_file(file, bytes.substr(0, ++count % 2 == 0 ? bytes.size() - 1 : bytes.size() / 2));
    }
    EXPECT_GT(count, 5);
    fs::remove(scratch / "out/network.tsv");
    EXPECT_THAT(cached_build("out"), Not(HasSubstr("nothing has changed")));
    expect_as_fresh("out");
  }
}

TEST_F(Cached, TwoBuildsShareACacheAndAFailedOneResumes) {
  const std::string whole = contents(scratch / "sim/expression/set0002.tsv");
  scratch.write("sim/expression/set0002.tsv", "<html>");
  EXPECT_EQ(genelace({"build", scratch / "sim", "-o", scratch / "a", "--cache", scratch / "cache", "--method",
                      "weighted-sum"})
                .status,
            1);
  scratch.write("sim/expression/set0002.tsv", whole);
  auto other = std::async([&] { return cached_build("b"); });
  EXPECT_THAT(cached_build("a") + other.get(), HasSubstr("4 of 6 stages"));
  expect_as_fresh("a");
  expect_as_fresh("b");
}

TEST_F(Cached, SnakemakeGivesTheLocalNetworkAfterAJobIsKilled) {
  fs::rename(scratch / "sim/expression/set0002.tsv", scratch / "sim/expression/z 'odd' $(name).tsv");
  ASSERT_EQ(genelace({"workflow", scratch / "sim", "-o", scratch / "flow", "--seed", "3"}).status, 0);
  // The first time, this job is killed as soon as it has begun to fill the cache.
  const Path wrapper = scratch.write("wrapper", fmt::format(R"sh(#!/bin/sh
case "$*" in *set0001*) mkdir killed 2>/dev/null && exec prlimit --fsize=1000 sh -c '"$@"; kill -KILL $$' - '{0}' "$@";; esac
exec '{0}' "$@"
)sh",
                                                            GENELACE_PROGRAM));
  fs::permissions(wrapper, fs::perms::owner_all);
  edit("flow/Snakefile", GENELACE_PROGRAM, wrapper);
  EXPECT_NE(snakemake().status, 0);
  EXPECT_FALSE(fs::exists(scratch / "flow/result"));
  const ProcessResult resumed = snakemake();
  ASSERT_EQ(resumed.status, 0) << resumed.err;
  EXPECT_THAT(resumed.err, testing::AllOf(HasSubstr("2 of 2 steps"), HasSubstr("5 of 6 stages")));
  expect_as_fresh("flow/result", {"--seed", "3"});
}

TEST(Cache, PruningDropsTheOldestButNothingRecent) {
  const Scratch scratch;
  const Cache cache(scratch.path());
  std::vector<std::string> blobs;
  for (const int hours : {0, 1, 30, 40}) {
    blobs.push_back(cache.add_blob(fmt::format("{:10}", hours)));
    fs::last_write_time(cache.blob_path(blobs.back()),
                        fs::file_time_type::clock::now() - std::chrono::hours(hours));
  }
  const auto left = [&] {
    return std::ranges::count_if(blobs,
                                 [&](const std::string& id) { return fs::exists(cache.blob_path(id)); });
  };
  cache.prune(30);
  EXPECT_EQ(left(), 3);
  cache.prune(0);
  EXPECT_EQ(left(), 2);
}

}  // namespace
}  // namespace genelace
