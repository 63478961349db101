// What the files of a folder are.
#pragma once

#include <optional>
#include <vector>

#include "formats/detect/recognise.h"

namespace genelace {

struct FolderSurvey {
  /// Every file in the folder and below it, archives' members and workbooks' sheets included, but none that
  /// is hidden or in a result.
  std::vector<Recognised> files;
  std::optional<size_t> names;  ///< The one that best names the genes.
  std::vector<Path> aliases;
  Path operons;   ///< The one GFF3 file, if it is a prokaryote's.
  Path families;  ///< The same, if it names its proteins' families.
};

/// The names file is found first, so that the others are known by their cells. Matrices are read to learn
/// their scale.
FolderSurvey survey_folder(const Path& folder);

}  // namespace genelace
