// A folder of finished work, which any number of processes may share.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "system/output.h"

namespace genelace {

/// Entries appear whole and never change, and each is checked before it is used: one that is damaged is
/// simply not there. An entry is found by a key, and may name blobs, which are found by their own checksums.
class Cache {
 public:
  /// An empty path gives a scratch cache that ends with the last copy of this object.
  explicit Cache(const Path& folder);

  std::optional<std::string> load(const std::string& key) const;
  void store(const std::string& key, std::string_view bytes) const;

  /// Both return the blob's id.
  std::string add_blob(std::string_view bytes) const;
  std::string add_file(const Path& file) const;
  bool has_blob(const std::string& id) const;
  Path blob_path(const std::string& id) const { return folder_ / (id + ".blob"); }

  /// Deletes what was used longest ago until the rest fits, but nothing that was used in the last day.
  void prune(size_t most_bytes) const;

 private:
  void put(const Path& path, const std::function<void(std::ostream&)>& write) const;

  std::shared_ptr<TemporaryFolder> scratch_;
  Path folder_;
};

/// Reads parts of one blob, from any thread. It keeps the file open, unless many such readers already use
/// half of the descriptors that the process may have.
class BlobReader {
 public:
  BlobReader(Cache cache, const std::string& id) : cache_(std::move(cache)), path_(cache_.blob_path(id)) {}
  BlobReader(const BlobReader&) = delete;
  BlobReader& operator=(const BlobReader&) = delete;
  ~BlobReader();

  void read(size_t offset, std::span<std::byte> into);

 private:
  Cache cache_;  ///< Keeps a scratch cache alive.
  Path path_;
  std::once_flag opening_;
  int kept_file_ = -1;
};

/// $XDG_CACHE_HOME/genelace, or its usual place at home; empty if that cannot be written to.
Path default_cache_folder();

}  // namespace genelace
