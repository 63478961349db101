// Finding and fingerprinting input files.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace genelace {

using Path = std::filesystem::path;

/// An Excel workbook, whose sheets go by paths such as "book.xlsx/Sheet1".
bool is_workbook(const Path& path);

/// The files that match a pattern relative to `base`, sorted. A name that exists is never read as a pattern.
/// A zip or tar archive is like a folder, but one that is named alone stands for all its members.
std::vector<Path> expand_glob(const Path& base, const std::string& pattern);

/// The files in a folder and in its subfolders, but no deeper; anything else stands for itself.
std::vector<Path> files_within(const Path& path);

/// The archive that a path leads into, or else the path itself.
Path containing_file(const Path& path);

/// The file's name without its folder; a sheet's includes its workbook's.
std::string file_label(const Path& path);
/// The file's name without its folder, its ending and any ending of compression.
std::string bare_name(const Path& path);

/// Its ending before any of compression, in lower case and with the dot.
std::string file_ending(const Path& path);

/// Calls `visit` with the file's bytes as they are on disk, a piece at a time.
void read_pieces(const Path& path, const std::function<void(std::string_view)>& visit);

std::string read_bytes(const Path& path);
/// The first bytes, or all of a shorter file.
std::string read_start(const Path& path, size_t count);

/// XXH3, in hexadecimal.
std::string checksum_of(std::string_view bytes);

/// The same of a file, or of the archive that holds it.
std::string file_checksum(const Path& path);

/// The system's words for the current errno.
std::string last_system_error();

}  // namespace genelace
