// The report.html of a network.
#pragma once

#include <string>

#include "store/network/build_record.h"

namespace genelace {

std::string network_report(const BuildRecord& build);

}  // namespace genelace
