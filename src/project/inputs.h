// Reads a project's files against its genes, and keeps the record of each.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "core/progress.h"
#include "project/name_overlap.h"
#include "result/input_record.h"
#include "system/files.h"

namespace genelace {

InputRecord input_record(const Path& path, const NameTally& names);

/// May be used from several threads.
class Inputs {
 public:
  /// Without genes, it only collects the names that the files use.
  explicit Inputs(const GeneIndex* genes = nullptr) : genes_(genes) {}

  /// Returns `reader(path, names)`, having checked that most of the file's names are genes.
  template <typename Reader>
  auto read(const Path& path, const Reader& reader) {
    NameResolver names = resolver();
    auto contents = reader(path, names);
    names.require_most_matched(path);
    record(path, names);
    return contents;
  }
  /// Null while collecting.
  const GeneIndex* genes() const { return genes_; }
  NameResolver resolver() const { return genes_ ? NameResolver(*genes_) : NameResolver(); }
  void record(const Path& path, const NameResolver& names = {});
  void note(const Path& path, const std::string& message);

  /// Passes on the notes made since the last call, in the order of their files.
  void report(Progress& progress);
  std::vector<std::string> notes_on(const std::string& file) const;
  std::vector<InputRecord> records() const;
  std::vector<std::string> notes() const { return notes_; }
  std::vector<std::string> collected_names() const { return collected_.strings(); }
  GeneIndex collected_genes() const;
  std::vector<std::string> naming_warnings() const { return overlap_.warnings(); }
  /// Takes in what other inputs have gathered.
  void absorb(const std::vector<InputRecord>& records, const std::vector<std::string>& notes,
              const std::vector<std::string>& names);

 private:
  const GeneIndex* genes_ = nullptr;
  mutable std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, InputRecord> records_;  ///< By name and checksum.
  std::vector<std::string> notes_;
  StringPool collected_;
  NameOverlap overlap_;
};

}  // namespace genelace
