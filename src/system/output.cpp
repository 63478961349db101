#include "system/output.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <set>
#include <utility>

#include "core/error.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

/// The drafts and temporary folders that exist.
struct Temporaries {
  std::mutex mutex;
  std::set<Path> paths;
};

Temporaries& temporaries() {
  static auto* const all = new Temporaries;  // Never destroyed, since a signal may come as the program ends.
  return *all;
}

void set_temporary(const Path& path, bool is_temporary) {
  const std::scoped_lock lock(temporaries().mutex);
  if (is_temporary) {
    temporaries().paths.insert(path);
  } else {
    temporaries().paths.erase(path);
  }
}

Path hidden_neighbour(const Path& path) {
  return path.parent_path() / ("." + path.filename().string() + ".partial-");
}

/// Deletes the drafts that killed runs left beside a destination. A live run holds a lock on its own.
void remove_abandoned_drafts(const Path& destination) {
  const std::string prefix = hidden_neighbour(destination).filename();
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(destination.parent_path(), ignored)) {
    if (!entry.path().filename().string().starts_with(prefix) ||
        fs::exists(entry.path() / "earlier", ignored)) {
      continue;
    }
    if (FileLock(entry.path()).is_held()) fs::remove_all(entry.path(), ignored);
  }
}

/// Absolute, with links followed, no trailing slash, and a parent that exists.
Path prepare_destination(const Path& path) {
  Path full = fs::weakly_canonical(fs::absolute(path));
  if (!full.has_filename()) full = full.parent_path();
  std::error_code error;
  fs::create_directories(full.parent_path(), error);
  if (error) throw Error(path, "cannot write: " + error.message());
  remove_abandoned_drafts(full);
  return full;
}

}  // namespace

OutputFile::OutputFile(Path path) : path_(std::move(path)) {
  if (path_.empty()) return;
  if (fs::is_regular_file(path_) || !fs::exists(path_)) {
    path_ = fs::weakly_canonical(path_);
    draft_ = hidden_neighbour(path_).concat(std::to_string(getpid()));
    set_temporary(draft_, true);
  }
  file_ = std::fopen((draft_.empty() ? path_ : draft_).c_str(), "wb");
  if (!file_) fail();
}

OutputFile::~OutputFile() {
  if (file_ && file_ != stdout) std::fclose(file_);
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
  set_temporary(draft_, false);
}

void OutputFile::fail() const {
  throw Error(path_.empty() ? "standard output" : path_.string(), "cannot write: " + last_system_error());
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void OutputFile::commit() {
  if (std::fflush(file_) != 0) fail();
  if (draft_.empty()) return;
  if (fsync(fileno(file_)) != 0 || std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
  set_temporary(std::exchange(draft_, {}), false);
}

void write_file(const Path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

TemporaryFolder::TemporaryFolder(const Path& prefix) {
  std::string name = prefix.string() + "XXXXXX";
  if (!mkdtemp(name.data())) throw Error(prefix.parent_path(), "cannot write: " + last_system_error());
  path_ = name;
  set_temporary(path_, true);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!kept_) fs::remove_all(path_, ignored);
  set_temporary(path_, false);
}

void remove_temporary_files() {
  constexpr int kAttempts = 20;  // Other threads may still be adding files.
  temporaries().mutex.lock();
  for (const Path& path : temporaries().paths) {
    std::error_code error;
    if (fs::exists(path / "earlier", error)) continue;  // A result in the middle of being swapped.
    for (int attempt = 0; attempt < kAttempts && fs::exists(path, error); ++attempt) {
      fs::remove_all(path, error);
    }
  }
}

FileLock::FileLock(const Path& path)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      is_held_(flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

StagedFolder::StagedFolder(const Path& destination)
    : destination_(prepare_destination(destination)),
      scratch_(hidden_neighbour(destination_)),
      lock_(scratch_.path()) {
  fs::create_directory(scratch_ / "new");
}

void StagedFolder::commit(std::span<const std::string_view> superseded) {
  const Path staged = scratch_ / "new";
  if (!fs::exists(destination_)) {
    fs::rename(staged, destination_);
    return;
  }
  // Linking before the swap means that the user's own files are in the folder at every moment.
  for (const auto& entry : fs::directory_iterator(destination_)) {
    const std::string name = entry.path().filename();
    if (fs::exists(staged / name) || std::ranges::find(superseded, name) != superseded.end()) continue;
    constexpr auto kTree = fs::copy_options::recursive | fs::copy_options::copy_symlinks;
    std::error_code cannot_link;
    fs::copy(entry.path(), staged / name, kTree | fs::copy_options::create_hard_links, cannot_link);
    if (cannot_link) fs::copy(entry.path(), staged / name, kTree | fs::copy_options::skip_existing);
  }
  fs::permissions(staged, fs::status(destination_).permissions());
  if (renameat2(AT_FDCWD, staged.c_str(), AT_FDCWD, destination_.c_str(), RENAME_EXCHANGE) == 0) return;

  // Network file systems cannot swap; the earlier folder then survives a failure under its hidden name.
  fs::rename(destination_, scratch_ / "earlier");
  try {
    fs::rename(staged, destination_);
  } catch (const fs::filesystem_error&) {
    scratch_.keep();
    throw;
  }
}

}  // namespace genelace
