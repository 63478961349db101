// A build with the account of the files that it came from, ready to be written as a result folder.
#pragma once

#include <vector>

#include "network/build/build.h"
#include "store/folder/input_record.h"

namespace genelace {

struct BuildRecord : Build {
  std::vector<InputRecord> inputs;
};

}  // namespace genelace
