// The explorer's questions, each answered with JSON or a table.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "serve/loaded_result.h"

namespace genelace {

struct Question {
  std::multimap<std::string, std::string> parameters;

  /// Empty if it was not given.
  std::string operator[](const std::string& name) const;
};

using Answerer = std::function<std::string(const LoadedResult&, const Question&)>;

/// By their names under /api/. One that ends in ".tsv" gives a table.
std::map<std::string, Answerer> routes();

}  // namespace genelace
