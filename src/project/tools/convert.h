// A network from one format to another.
#pragma once

#include <string>
#include "core/progress.h"
#include "system/files.h"

namespace genelace {

struct ConvertOptions {
  std::string score_column;
  size_t top = 0;  ///< 0 keeps all links.
  Path names;
};

/// The input may be a result folder. The output's ending chooses its format.
void convert_network(const Path& input, const Path& output, const ConvertOptions& options,
                     Progress& progress);

}  // namespace genelace
