// Finding and fingerprinting input files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace genelace {

using Path = std::filesystem::path;

/// The files that match a pattern relative to `base`, sorted. A name that exists is never read as a pattern.
std::vector<Path> expand_glob(const Path& base, const std::string& pattern);
/// The file's name without its folder, its ending and any ".gz".
std::string bare_name(const Path& path);
/// Its ending before any ".gz", in lower case and with the dot.
std::string file_ending(const Path& path);

/// XXH3 of the file's bytes, in hexadecimal.
std::string file_checksum(const Path& path);
/// The system's words for the current errno.
std::string last_system_error();

}  // namespace genelace
