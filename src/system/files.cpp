#include "system/files.h"

#include <fmt/core.h>
#include <glob.h>
#include <xxhash.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <string_view>

#include "core/error.h"
#include "core/strings.h"

namespace genelace {
namespace {

Path uncompressed(const Path& path) { return path.extension() == ".gz" ? path.stem() : path; }

}  // namespace

std::vector<Path> expand_glob(const Path& base, const std::string& pattern) {
  if (std::filesystem::exists(base / pattern)) return {base / pattern};
  std::string literal_base;
  for (const char c : base.string()) {
    if (std::string_view("*?[\\").find(c) != std::string_view::npos) literal_base += '\\';
    literal_base += c;
  }
  glob_t matches{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): unsafe only with GLOB_TILDE, which is off
  glob((Path(literal_base) / pattern).c_str(), GLOB_NOSORT, nullptr, &matches);
  std::vector<Path> paths(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  globfree(&matches);
  std::ranges::sort(paths);
  return paths;
}

std::string bare_name(const Path& path) { return uncompressed(path).stem(); }

std::string file_ending(const Path& path) { return to_lower(uncompressed(path).extension().string()); }

std::string file_checksum(const Path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error(path, "cannot open: " + last_system_error());
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  XXH3_64bits_reset(state.get());
  std::string buffer(size_t{1} << 16U, '\0');
  while (file.read(buffer.data(), std::ssize(buffer)).gcount() > 0) {
    XXH3_64bits_update(state.get(), buffer.data(), file.gcount());
  }
  return fmt::format("{:016x}", XXH3_64bits_digest(state.get()));
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace genelace
