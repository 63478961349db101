#include "system/cache.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <random>

#include "core/error.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;
constexpr size_t kChecksumLength = 16;

std::atomic<long> kept_files = 0;

void mark_as_used(const Path& path) {
  std::error_code not_ours;
  fs::last_write_time(path, fs::file_time_type::clock::now(), not_ours);
}

}  // namespace

Cache::Cache(const Path& folder)
    : scratch_(folder.empty() ? std::make_shared<TemporaryFolder>() : nullptr),
      folder_(scratch_ ? scratch_->path() : folder / "genelace-stages") {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) throw Error(folder, "cannot keep a cache here: " + error.message());
}

void Cache::put(const Path& path, const std::function<void(std::ostream&)>& write) const {
  // The draft's name must differ between threads, processes and machines.
  std::random_device random;
  const Path draft = folder_ / fmt::format("{:x}-{:x}.draft", random(), random());
  std::ofstream out(draft, std::ios::binary);
  write(out);
  out.close();
  if (out && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const std::string cause = last_system_error();
  std::error_code ignored;
  fs::remove(draft, ignored);
  throw Error(folder_, "cannot write: " + cause + "; choose another place for the cache");
}

std::optional<std::string> Cache::load(const std::string& key) const try {
  const Path path = folder_ / (key + ".entry");
  const std::string entry = read_bytes(path);
  if (entry.size() < kChecksumLength ||
      !entry.starts_with(checksum_of(key + entry.substr(kChecksumLength)))) {
    return std::nullopt;
  }
  mark_as_used(path);
  return entry.substr(kChecksumLength);
} catch (const Error&) {
  return std::nullopt;
}

void Cache::store(const std::string& key, std::string_view bytes) const {
  put(folder_ / (key + ".entry"),
      [&](std::ostream& out) { out << checksum_of(key + std::string(bytes)) << bytes; });
}

std::string Cache::add_blob(std::string_view bytes) const {
  std::string id = checksum_of(bytes);
  if (!has_blob(id)) put(blob_path(id), [&](std::ostream& out) { out << bytes; });
  return id;
}

std::string Cache::add_file(const Path& file) const {
  std::string id = file_checksum(file);
  if (!has_blob(id)) {
    put(blob_path(id),
        [&](std::ostream& out) { read_pieces(file, [&](std::string_view piece) { out << piece; }); });
  }
  return id;
}

bool Cache::has_blob(const std::string& id) const {
  if (access(blob_path(id).c_str(), R_OK) != 0 || file_checksum(blob_path(id)) != id) return false;
  mark_as_used(blob_path(id));
  return true;
}

BlobReader::~BlobReader() {
  if (kept_file_ < 0) return;
  close(kept_file_);
  --kept_files;
}

void BlobReader::read(size_t offset, std::span<std::byte> into) {
  const auto open_blob = [&] { return open(path_.c_str(), O_RDONLY | O_CLOEXEC); };
  std::call_once(opening_, [&] {
    if (kept_files < sysconf(_SC_OPEN_MAX) / 2) kept_file_ = open_blob();
    if (kept_file_ >= 0) ++kept_files;
  });
  const int file = kept_file_ >= 0 ? kept_file_ : open_blob();
  for (ssize_t count = 0; file >= 0 && !into.empty() &&
                          (count = pread(file, into.data(), into.size(), static_cast<off_t>(offset))) > 0;
       offset += count) {
    into = into.subspan(count);
  }
  if (file >= 0 && file != kept_file_) close(file);
  if (!into.empty()) {
    throw Error(path_.parent_path(), "part of the cache was deleted during this build; run it again");
  }
}

void Cache::prune(size_t most_bytes) const {
  std::vector<std::tuple<fs::file_time_type, size_t, Path>> files;
  std::error_code gone;
  for (const auto& entry : fs::directory_iterator(folder_, gone)) {
    const size_t size = entry.file_size(gone);
    if (!gone) files.emplace_back(entry.last_write_time(gone), size, entry.path());
  }
  std::ranges::sort(files, std::greater());
  const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
  size_t total = 0;
  for (const auto& [used, size, path] : files) {
    total += size;
    if (used < yesterday && (total > most_bytes || path.extension() == ".draft")) fs::remove(path, gone);
  }
}

Path default_cache_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    return Path(value ? value : "");
  };
  const Path folder =
      (variable("XDG_CACHE_HOME").is_absolute() ? variable("XDG_CACHE_HOME") : variable("HOME") / ".cache") /
      "genelace";
  std::error_code error;
  // It will hold the user's results, so others are kept out.
  if (folder.is_absolute() && fs::create_directories(folder, error)) {
    fs::permissions(folder, fs::perms::owner_all, error);
  }
  return folder.is_absolute() && access(folder.c_str(), W_OK) == 0 ? folder : Path();
}

}  // namespace genelace
