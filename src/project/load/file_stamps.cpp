#include "project/load/file_stamps.h"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <random>

namespace genelace {

namespace fs = std::filesystem;

std::string stamp_of(const Path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) {
    return fmt::format("{} {}", std::random_device()(), std::random_device()());
  }
  return fmt::format("{} {}", fs::file_size(file, error),
                     fs::last_write_time(file, error).time_since_epoch().count());
}

std::string remembered_checksum(const Path& file) {
  static std::mutex mutex;
  static std::map<std::pair<Path, std::string>, std::string> known;
  if (!fs::is_regular_file(file)) return stamp_of(file);
  const std::pair key{fs::absolute(file), stamp_of(file)};
  if (const std::scoped_lock lock(mutex); known.contains(key)) return known[key];
  const std::string checksum = file_checksum(file);
  const std::scoped_lock lock(mutex);
  return known[key] = checksum;
}

}  // namespace genelace
