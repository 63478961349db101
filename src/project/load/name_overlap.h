// With no names file, finding the files that call genes by other names than the rest do.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/strings.h"

namespace genelace {

class NameOverlap {
 public:
  /// The `names` are distinct. A file may be added again.
  void add(const std::string& file, std::span<const std::string> names);
  /// A sentence for each file that has few of its names in common with the others, or names that differ in
  /// case alone.
  std::vector<std::string> warnings() const;

 private:
  struct Use {
    unsigned first_file;
    bool is_shared = false;
  };

  std::set<std::string> with_case_variants_;
  StringPool files_;
  StringPool names_;
  std::vector<size_t> sizes_;  ///< For each file.
  std::vector<Use> uses_;      ///< For each name.
};

}  // namespace genelace
