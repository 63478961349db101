// Reads a project's files against its genes, and keeps the record of each.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "core/progress.h"
#include "project/load/early_contents.h"
#include "store/folder/input_record.h"
#include "system/files.h"

namespace genelace {

InputRecord input_record(const Path& path, const NameTally& names);

/// What one file calls its genes.
struct FileNames {
  std::string file;
  std::vector<std::string> names;
  std::vector<std::string> symbols;
};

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
  /// The same, for contents that can be renumbered once the genes are known.
  template <typename Reader>
  auto read_early(const Path& path, const Reader& reader) {
    return read(path, [&](const Path&, NameResolver& names) {
      auto contents = reader(path, names);
      // A cell of several names can be resolved only against the genes.
      if (!genes_) is_final_ = is_final_.value_or(true) && names.tally().ambiguous.empty();
      return EarlyContents<decltype(contents)>{std::move(contents), names.collected()};
    });
  }

  /// Whether what was read while collecting needs no second reading.
  bool is_final() const { return is_final_.value_or(false); }

  /// Null while collecting.
  const GeneIndex* genes() const { return genes_; }
  NameResolver resolver() const { return genes_ ? NameResolver(*genes_) : NameResolver(); }
  void record(const Path& path, const NameResolver& names = {});
  /// For a file that names no genes.
  void record(const Path& path, const FileAccount& account);
  void note(const Path& path, const std::string& message);

  /// Passes on the notes made since the last call, in the order of their files.
  void report(Progress& progress);
  std::vector<std::string> notes_on(const std::string& file) const;
  std::vector<InputRecord> records() const;
  std::vector<std::string> notes() const { return notes_; }
  const std::vector<FileNames>& collected_names() const { return collected_; }
  GeneIndex collected_genes() const;
  std::vector<std::string> naming_warnings() const;
  /// Takes in what other inputs have gathered.
  void absorb(const std::vector<InputRecord>& records, const std::vector<std::string>& notes,
              std::vector<FileNames> names);

 private:
  const GeneIndex* genes_ = nullptr;
  std::optional<bool> is_final_;
  mutable std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, InputRecord> records_;  ///< By name and checksum.
  std::vector<std::string> notes_;
  std::vector<FileNames> collected_;
};

}  // namespace genelace
