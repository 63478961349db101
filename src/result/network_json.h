// The model.json of a network: the record of how it was made.
#pragma once

#include <map>

#include "result/build.h"
#include "result/model_file.h"

namespace genelace {

std::string network_model_json(const Build& build, const std::string& bayes_net_checksum,
                               const FileRecords& files);

struct FittedSums {
  size_t links = 0;  ///< In the network.
  SumRule across;
  std::map<std::string, SumRule> within;  ///< By channel.
};

FittedSums read_fitted_sums(const Path& folder);

}  // namespace genelace
