// Telling whether an input has changed, without reading it more than once.
#pragma once

#include <string>

#include "system/files.h"

namespace genelace {

/// Changes when the file does. A pipe's is never the same twice.
std::string stamp_of(const Path& file);

/// The checksum is worked out once for each stamp, since many data sets may share an archive. A pipe gives
/// its stamp.
std::string remembered_checksum(const Path& file);

}  // namespace genelace
