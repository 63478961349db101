// The model.json of a network: the record of how it was made.
#pragma once

#include "result/build.h"

namespace genelace {

std::string network_model_json(const Build& build, const std::string& bayes_net_checksum);

}  // namespace genelace
