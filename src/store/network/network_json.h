// The model.json of a network: the record of how it was made.
#pragma once

#include <string>

#include "network/query/result_parts.h"
#include "store/folder/model_file.h"
#include "store/network/build_record.h"

namespace genelace {

std::string network_model_json(const BuildRecord& build, const std::string& bayes_net_checksum,
                               const FileRecords& files);

FittedSums read_fitted_sums(const Path& folder);
size_t recorded_link_count(const Path& folder);

}  // namespace genelace
