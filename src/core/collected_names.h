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

/// The first in the alphabet, so that the order of rows and files does not matter.
void keep_first_symbol(std::string& kept, std::string_view other);

/// Spellings with one key are one gene, unless a single file uses several: then case tells genes apart, as it
/// does in fly. The order of the files does not matter.
class CollectedNames {
 public:
  /// One name for each of the file's genes, and any symbols that it gives beside the first of them.
  void add_file(std::span<const std::string> names, std::span<const std::string> symbols = {});
  /// A symbol that some file uses as a name stays with that gene alone.
  GeneIndex genes() const;

 private:
  struct Spellings {
    std::string usual;                  ///< The first in the alphabet, so capitals and bare accessions win.
    std::vector<std::string> distinct;  ///< Those that a file has told apart.
    std::string symbol;
  };

  StringPool keys_;
  std::vector<Spellings> spellings_;
};

}  // namespace genelace
