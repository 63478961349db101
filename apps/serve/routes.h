// The explorer's questions, each answered with JSON or a file.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genelace/pages.h"
#include "genelace/tools.h"
#include "serve/loaded_result.h"

namespace genelace {

struct Question {
  std::multimap<std::string, std::string> parameters;

  /// Empty if it was not given.
  std::string operator[](const std::string& name) const;
  double number(const std::string& name, double otherwise, double least, double most) const;
};

using Answerer = std::function<std::string(const LoadedResult&, const Question&)>;

/// By their names under /api/. One with an ending gives a file of that kind.
using Routes = std::map<std::string, Answerer>;

Routes routes();
Routes gene_routes();
Routes list_routes();
Routes network_routes();
Routes module_routes();

// What the routes share.

inline constexpr size_t kRowsShown = 100;
inline constexpr size_t kFewShown = 5;

Answerer as_json(Json (*answer)(const LoadedResult&, const Question&));
Answerer as_table(void (*write)(TableWriter&, const LoadedResult&, const Question&));

template <typename Item>
std::span<const Item> first_of(const std::vector<Item>& items, size_t count) {
  return std::span(items).first(std::min(count, items.size()));
}

Json gene_json(const LoadedResult& result, GeneId gene, const Json& more = Json::object());
Json genes_json(const LoadedResult& result, std::span<const GeneId> genes);
Json term_json(const GeneSet& term, const Json& more = Json::object());

/// Keeps the notes of one answer, for the page.
class Notes : public Progress {
 public:
  void note(std::string_view message) override { said.emplace_back(message); }

  std::vector<std::string> said;
};

}  // namespace genelace
