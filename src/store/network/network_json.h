// The model.json of a network: the record of how it was made.
#pragma once

#include <map>
#include <string>

#include "store/folder/model_file.h"
#include "store/network/build_record.h"

namespace genelace {

std::string network_model_json(const BuildRecord& build, const std::string& bayes_net_checksum,
                               const FileRecords& files);

struct FittedSums {
  size_t links = 0;  ///< In the network.
  SumRule across;
  std::map<std::string, SumRule> within;  ///< By channel.
};

FittedSums read_fitted_sums(const Path& folder);

}  // namespace genelace
