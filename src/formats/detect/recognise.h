// Telling what a file is, and how it is laid out, from its first rows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/genes.h"
#include "system/files.h"

namespace genelace {

enum class FileRole : uint8_t {
  kUnknown,
  kNames,
  kAliases,
  kOntology,
  kAnnotations,
  kGmt,
  kMemberships,
  kPlatform,
  kSeries,
  kCells,
  kExpression,
  kProfiles,
  kInteractions,
  kPurifications,
  kScores,
  kLiterature,
  kDeletions
};

/// A key of a project file, with what was found for it.
struct LayoutSetting {
  std::string key;
  std::vector<std::string> values;
  std::string remark;
};

struct Recognised {
  Path path;
  FileRole role = FileRole::kUnknown;
  std::string description;  ///< Its format, or why it is unknown.
  std::vector<LayoutSetting> layout;
  std::string question;  ///< What only the user can know.
};

/// With the organism's `genes`, columns are known by their cells and not only by their titles.
Recognised recognise(const Path& path, const GeneIndex* genes = nullptr);

}  // namespace genelace
