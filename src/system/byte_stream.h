// Streaming a file's bytes, whether it is plain, compressed, or inside a zip or tar archive.
#pragma once

#include <functional>
#include <memory>
#include <optional>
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

/// Without folders, read-me files and what archivers add of their own.
std::vector<std::string> archive_members(const Path& archive);

/// Reads a file and all its members to the end, so that any damage is an error.
void verify_packing(const Path& path);

}  // namespace genelace
