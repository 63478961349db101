#include "system/files.h"

#include <fmt/format.h>
#include <fnmatch.h>
#include <glob.h>
#include <xxhash.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <string_view>

#include "core/error.h"
#include "core/strings.h"
#include "system/byte_stream.h"

namespace genelace {
namespace {

Path uncompressed(const Path& path) {
  return is_any_of(path.extension().string(), {".gz", ".bz2", ".xz", ".zst"}) ? path.stem() : path;
}

bool is_archive(const Path& path) {
  return is_any_of(file_ending(path), {".zip", ".tar", ".tgz"}) && std::filesystem::is_regular_file(path);
}

std::vector<Path> matching_files(const Path& base, const std::string& pattern) {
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
  return paths;
}

void add_members(const Path& archive, const std::string& pattern, std::vector<Path>& paths) {
  for (const std::string& member : archive_members(archive)) {
    // A nameless member is a file that only has an archive's ending; reading it will say what it is.
    if (member == pattern || fnmatch(pattern.c_str(), member.c_str(), 0) == 0) {
      paths.push_back(member.empty() ? archive : archive / member);
    }
  }
}

}  // namespace

bool is_workbook(const Path& path) {
  return is_any_of(path.extension().string(), {".xlsx", ".xlsm"}) && std::filesystem::is_regular_file(path);
}

std::vector<Path> expand_glob(const Path& base, const std::string& pattern) {
  std::vector<Path> paths;
  for (const Path& path : matching_files(base, pattern)) {
    if (is_archive(path)) {
      add_members(path, "*", paths);
    } else {
      paths.push_back(path);
    }
  }
  for (size_t slash = 0; paths.empty() && (slash = pattern.find('/', slash + 1)) != std::string::npos;) {
    for (const Path& path : matching_files(base, pattern.substr(0, slash))) {
      if (is_archive(path)) add_members(path, pattern.substr(slash + 1), paths);
      if (is_workbook(path)) paths.push_back(path / pattern.substr(slash + 1));
    }
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<Path> files_within(const Path& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<Path> files;
  for (const Path& entry : expand_glob(path, "*")) {
    std::ranges::move(std::filesystem::is_directory(entry) ? expand_glob(entry, "*") : std::vector{entry},
                      std::back_inserter(files));
  }
  std::erase_if(files, [](const Path& file) { return std::filesystem::is_directory(file); });
  return files;
}

Path containing_file(const Path& path) {
  std::error_code absent;
  for (Path above = path; !std::filesystem::exists(above, absent) && above.has_parent_path();) {
    above = above.parent_path();
    if (is_archive(above) || is_workbook(above)) return above;
  }
  return path;
}

std::string file_label(const Path& path) {
  return is_workbook(path.parent_path()) ? path.parent_path().filename() / path.filename() : path.filename();
}

std::string bare_name(const Path& path) {
  return is_workbook(path.parent_path()) ? path.parent_path().stem().string() + '_' + path.filename().string()
                                         : uncompressed(path).stem().string();
}

std::string file_ending(const Path& path) { return to_lower(uncompressed(path).extension().string()); }

void read_pieces(const Path& path, const std::function<void(std::string_view)>& visit) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error(path, "cannot open: " + last_system_error());
  std::string buffer(size_t{1} << 16U, '\0');
  while (file.read(buffer.data(), std::ssize(buffer)).gcount() > 0) {
    visit({buffer.data(), static_cast<size_t>(file.gcount())});
  }
}

std::string read_bytes(const Path& path) {
  std::string bytes;
  read_pieces(path, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

std::string read_start(const Path& path, size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

std::string checksum_of(std::string_view bytes) {
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string file_checksum(const Path& path) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  XXH3_64bits_reset(state.get());
  read_pieces(containing_file(path),
              [&](std::string_view piece) { XXH3_64bits_update(state.get(), piece.data(), piece.size()); });
  return fmt::format("{:016x}", XXH3_64bits_digest(state.get()));
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace genelace
