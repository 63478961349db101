#include "support/testing.h"
#include "system/byte_stream.h"

namespace genelace {
namespace {

size_t entries(const Path& folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

TEST(OutputFile, LeavesTheOldFileUntilCommitted) {
  const Scratch scratch;
  const Path path = scratch.write("table", "old");
  OutputFile(path).write("abandoned");
  EXPECT_EQ(contents(path), "old");
  EXPECT_EQ(entries(scratch.path()), 1);
  write_file(path, "new");
  EXPECT_EQ(contents(path), "new");
}

TEST(OutputFile, ReportsAFullDisk) {
  EXPECT_THAT(error_of([] { write_file("/dev/full", "x"); }), HasSubstr("No space left"));
}

TEST(StagedFolder, SwapsInAndKeepsTheUsersFiles) {
  const Scratch scratch;
  for (const char* name : {"out/network", "out/stale", "out/notes.txt", "out/plots/a.png"}) {
    scratch.write(name, "old");
  }
  write_file(StagedFolder(scratch / "out") / "network", "abandoned");
  EXPECT_EQ(contents(scratch / "out/network"), "old");
  {
    StagedFolder staged(scratch / "out/");
    write_file(staged / "network", "new");
    staged.commit(std::vector<std::string_view>{"stale"});
  }
  EXPECT_EQ(contents(scratch / "out/network"), "new");
  EXPECT_EQ(contents(scratch / "out/notes.txt"), "old");
  EXPECT_EQ(contents(scratch / "out/plots/a.png"), "old");
  EXPECT_FALSE(std::filesystem::exists(scratch / "out/stale"));
  EXPECT_EQ(entries(scratch.path()), 1);
}

TEST(Glob, TreatsTheBaseAndExistingNamesLiterally) {
  const Scratch scratch;
  const Path b = scratch.write("x[1]/b.tsv", "");
  const Path a = scratch.write("x[1]/a[2].tsv", "");
  EXPECT_THAT(expand_glob(scratch / "x[1]", "*.tsv"), ElementsAre(a, b));
  EXPECT_THAT(expand_glob(scratch / "x[1]", "a[2].tsv"), ElementsAre(a));
}

TEST(Archives, ATarIsUnpackedOnceForAllItsMembers) {
  const Scratch scratch;
  const Path tar = scratch.write_archive("sets.tar.gz", {{"a.tsv", "first"}, {"b.tsv", "second"}});
  const auto written = std::filesystem::last_write_time(tar);
  {
    const UnpackedArchives archives;
    EXPECT_EQ(ByteStream(tar / "a.tsv").read(), "first");
    write_file(tar, "no longer an archive");
    std::filesystem::last_write_time(tar, written);
    EXPECT_EQ(ByteStream(tar / "b.tsv").read(), "second");
  }
  EXPECT_THAT(error_of([&] { ByteStream(tar / "b.tsv"); }), HasSubstr("no member"));
}

TEST(Process, PassesArgumentsWithoutAShell) {
  EXPECT_EQ(run_process({"echo", "$HOME; *"}, "coreutils").out, "$HOME; *\n");
}

TEST(Process, SaysWhatToInstallOrWhatWentWrong) {
  EXPECT_THAT(error_of([] { run_tool({"genelace-no-such-tool"}, "some-package"); }),
              HasSubstr("install the package some-package"));
  EXPECT_THAT(error_of([] { run_tool({"cat", "no-such-file"}, "coreutils"); }),
              HasSubstr("cat failed with status 1 and printed:\ncat: no-such-file"));
}

}  // namespace
}  // namespace genelace
