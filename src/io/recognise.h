// Telling what a file is from its first lines.
#pragma once

#include <cstdint>

#include "system/files.h"

namespace genelace {

enum class FileRole : uint8_t {
  kUnknown,
  kNames,
  kOntology,
  kAnnotations,
  kSets,
  kPlatform,
  kSeries,
  kExpression,
  kProfiles,
  kInteractions,
  kPurifications,
  kScores,
  kLiterature,
  kDeletions
};

struct Recognised {
  Path path;
  FileRole role = FileRole::kUnknown;
  std::string description;  ///< Its format, or why it is unknown.
  std::string type_column;  ///< In a table of interactions, the number of one that tells the genetic from the
                            ///< physical.
};

Recognised recognise(const Path& path);

}  // namespace genelace
