// What the writers of JSON share.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <string>

#include "store/folder/input_record.h"
#include "store/folder/model_file.h"

namespace genelace {

using Json = nlohmann::ordered_json;

template <typename Range, typename Describe>
Json list_of(const Range& items, const Describe& describe_item) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(describe_item(item));
  return list;
}

inline constexpr const char* kBayesNetChecksum = "bayes_net_xxh3";

/// Gives the folder's model.json to `read`. An error if it is not JSON, or lacks what `read` expects.
void read_model(const Path& folder, const std::function<void(const Json&)>& read);
/// The keys that every model.json starts with.
Json model_header(ResultKind kind, const FileRecords& files);
Json describe_input(const InputRecord& input);
/// Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json, int indent = -1);

}  // namespace genelace
