// Downloading a file whole, or not at all.
#pragma once

#include <chrono>
#include <functional>

#include "system/files.h"

namespace genelace {

struct DownloadOptions {
  size_t attempts = 5;  ///< In a row that bring nothing new.
  std::chrono::milliseconds first_pause{500};
  /// Takes the bytes so far and the total, which is 0 if unknown.
  std::function<void(size_t, size_t)> report = [](size_t, size_t) {};
  /// Throws if the finished download must not take its place.
  std::function<void(const Path&)> accept = [](const Path&) {};
};

/// Over HTTP, HTTPS or FTP. The bytes gather in a hidden neighbour, from which a later call resumes if the
/// server says that the file has not changed.
void download(const std::string& url, const Path& destination, const DownloadOptions& options);

std::string file_sha256(const Path& path);

}  // namespace genelace
