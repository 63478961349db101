// Writing files and folders whole or not at all.
#pragma once

#include <cstdio>
#include <span>
#include <string>
#include <string_view>

#include "system/files.h"

namespace genelace {

/// Bytes go to a hidden neighbour that takes the file's place on commit.
class OutputFile {
 public:
  /// An empty path means standard output. Devices and pipes are written directly.
  explicit OutputFile(Path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  Path path_;
  Path draft_;
  std::FILE* file_ = stdout;
};

void write_file(const Path& path, std::string_view bytes);

/// A new, uniquely named folder that is deleted with everything in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const Path& prefix = std::filesystem::temp_directory_path() / "genelace-");
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }
  Path operator/(const Path& name) const { return path_ / name; }
  /// Leaves the folder on disk.
  void keep() { kept_ = true; }

 private:
  Path path_;
  bool kept_ = false;
};

/// For a program that is about to end: deletes every draft and temporary folder, and lets no more be made.
void remove_temporary_files();

/// Held, if no other process has it, until this ends or the process does.
class FileLock {
 public:
  explicit FileLock(const Path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool is_held() const { return is_held_; }

 private:
  int descriptor_;
  bool is_held_;
};

/// A folder filled beside its destination and then swapped in. The caller decides whether it may be replaced.
class StagedFolder {
 public:
  explicit StagedFolder(const Path& destination);

  Path operator/(const Path& name) const { return scratch_ / "new" / name; }
  /// Entries of an earlier folder are carried over, unless written anew or named in `superseded`.
  void commit(std::span<const std::string_view> superseded = {});

 private:
  Path destination_;
  TemporaryFolder scratch_;
  FileLock lock_;
};

}  // namespace genelace
