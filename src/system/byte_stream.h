// Streaming a file's bytes, whether it is plain, compressed, or inside a zip or tar archive.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "system/files.h"

namespace genelace {

/// "data.zip/a.tsv" is a member of an archive. An archive of one file stands for that file.
class ByteStream {
 public:
  explicit ByteStream(const Path& path);

  /// The next piece, valid until the following call; empty at the end.
  std::string_view read() { return source_(); }

 private:
  std::function<std::string_view()> source_;
};

/// While one of these lives, a tar archive is unpacked once, into a temporary folder, for all its members.
/// A zip file needs none, since each member can be reached directly.
class UnpackedArchives {
 public:
  UnpackedArchives();
  struct Folders;

 private:
  std::shared_ptr<Folders> folders_;
};

/// Without folders, read-me files and what archivers add of their own.
std::vector<std::string> archive_members(const Path& archive);

/// Reads a file and all its members to the end, so that any damage is an error.
void verify_packing(const Path& path);

}  // namespace genelace
