// A table must not replace a file that its command reads.
#pragma once

#include <vector>

#include "cli/command.h"

namespace genelace {

/// A usage error if the output that these parsed options name is one of the inputs.
void refuse_to_replace_inputs(const std::vector<Option>& options);

}  // namespace genelace
