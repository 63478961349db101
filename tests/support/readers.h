// Every reader of input files, with a small clean sample, for tests that must reach them all.
#pragma once

#include <functional>

#include "formats/genes/name_resolver.h"
#include "system/files.h"

namespace genelace {

struct ReaderCase {
  std::string file;
  std::string sample;
  /// What was read, as text to compare.
  std::function<std::string(const Path&, NameResolver&)> describe;
  bool is_table = true;  ///< Whether people might pass it through a spreadsheet.
};

const std::vector<ReaderCase>& reader_cases();

/// The genes that the samples name.
const GeneIndex& sample_genes();

}  // namespace genelace
