// The report.html of a network.
#pragma once

#include "result/build.h"

namespace genelace {

std::string network_report(const Build& build);

}  // namespace genelace
