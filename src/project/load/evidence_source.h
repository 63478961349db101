// What every kind of evidence is given, and what it hands back.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/expression/matrix_layout.h"
#include "formats/pairs/pair_files.h"
#include "network/build/study.h"
#include "project/file/section.h"
#include "project/load/inputs.h"

namespace genelace {

/// One [[evidence]] entry, or one file of an entry that names several.
struct EvidenceSource {
  const Section* settings = nullptr;
  std::string name;
  std::string channel;
  std::vector<Path> paths;
  bool usually_physical = false;  ///< By its kind.
  bool splits_by_system = false;
  std::vector<std::string> taxa;

  const Path& path() const { return paths.front(); }
  /// A set named for one part of the source. "{part}" in the channel's name stands for that part. With
  /// `own_channel`, the part's first word names a channel, unless the entry does.
  RawSet raw_set(const std::string& part, ScoredPairs pairs, bool own_channel = false) const;
  PairColumns pair_columns() const;
  MatrixColumns matrix_columns() const;
};

/// Reading and scoring are apart, since the first alone finds the genes of a project with no names file.
/// Call it once.
using Scorer = std::function<Evidence(const GeneIndex&)>;

}  // namespace genelace
