// Tables whose rows say which two samples they compare, as Cuffdiff's do.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/detect/layout.h"

namespace genelace {

class Comparisons {
 public:
  struct Contrast {
    std::string label;  ///< Empty if the file has one comparison, and so stands for one deletion.
    bool control_is_numerator = false;
  };

  /// None unless the table has the columns sample_1 and sample_2. An error if several comparisons have no
  /// control.
  static std::optional<Comparisons> find(const Table& table, const Layout& layout);

  bool are_several() const { return contrasts_.size() > 1; }
  /// Null for a row that compares two deletions, or that was not tested.
  const Contrast* of(const Table& row) const;

 private:
  std::pair<std::string, std::string> samples_of(const Table& row) const;

  size_t first_ = 0;
  size_t second_ = 0;
  std::optional<size_t> status_;
  std::map<std::pair<std::string, std::string>, std::optional<Contrast>> contrasts_;
};

}  // namespace genelace
