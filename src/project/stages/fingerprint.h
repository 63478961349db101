// The key of a stage in the cache: a digest of the program, and of the settings and files that the stage
// reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "project/load/evidence_source.h"

namespace genelace {

enum class Stage : uint8_t { kGenes, kCrossHybridisation, kContext, kDataSet, kJoinedArrays, kResult };

class Fingerprint {
 public:
  explicit Fingerprint(Stage stage);

  Fingerprint& add(std::string_view bytes);
  /// Its name and content, but not its place; for a folder, those of all its files.
  Fingerprint& add_file(const Path& path);
  /// Every setting, with files in place of their paths.
  Fingerprint& add(const Section& section, std::string_view except_key = "");
  Fingerprint& add(const EvidenceSource& source);
  Fingerprint& add(const GeneIndex& genes);

  const std::string& key() const { return key_; }
  /// False if a file has changed since it was added, or is a pipe: then the stage's outcome must not be
  /// stored.
  bool is_current() const;

 private:
  void add_program(const std::string& name);

  std::string key_;
  std::vector<std::pair<Path, std::string>> stamps_;
};

}  // namespace genelace
