// What a result remembers of each file that went into it.
#pragma once

#include <string>

#include "formats/genes/name_resolver.h"

namespace genelace {

struct InputRecord {
  std::string file;  ///< The name alone, so that a shared result says nothing of its maker's disk.
  std::string checksum;
  NameTally names;
};

}  // namespace genelace
