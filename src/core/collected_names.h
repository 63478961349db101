// The genes of a project that has no names file: whatever its files call them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/genes.h"

namespace genelace {

/// What stays the same however a name is written: it is in lower case, and has no version.
std::string name_key(std::string_view name);

/// Spellings with one key are one gene, unless a single file uses several: then case tells genes apart, as it
/// does in fly. The order of the files does not matter.
class CollectedNames {
 public:
  /// One name for each of the file's genes.
  void add_file(std::span<const std::string> names);
  GeneIndex genes() const;

 private:
  struct Spellings {
    std::string usual;                  ///< The first in the alphabet, so capitals and bare accessions win.
    std::vector<std::string> distinct;  ///< Those that a file has told apart.
  };

  StringPool keys_;
  std::vector<Spellings> spellings_;
};

}  // namespace genelace
