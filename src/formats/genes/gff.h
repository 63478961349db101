// The rows of a GFF3 file.
#pragma once

#include <functional>
#include <string_view>

#include "formats/text/text.h"

namespace genelace {

struct GffRow {
  std::string_view contig;
  std::string_view type;
  std::string_view start;
  std::string_view end;
  std::string_view strand;
  std::string_view attributes;

  /// Empty if it is not there.
  std::string_view attribute(std::string_view key) const;
};

bool is_gff(const Path& path);

/// The reader is for reporting errors.
void read_gff(const Path& path, const std::function<void(const GffRow&, const LineReader&)>& visit);

}  // namespace genelace
