// GeNIe's XDSL files, as far as they hold chance nodes with full tables.
#pragma once

#include <string>

#include "core/bayes_net.h"
#include "system/files.h"

namespace genelace {

/// The network is validated, and each row is scaled to sum to exactly 1.
BayesNet read_xdsl(const Path& path);

/// With a layout, so that GeNIe draws the nodes apart.
std::string xdsl_text(const BayesNet& net);

}  // namespace genelace
