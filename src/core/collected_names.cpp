#include "core/collected_names.h"

#include <fmt/format.h>

#include <utility>

#include "core/error.h"
#include "core/gene_sets.h"
#include "core/identifiers.h"

namespace genelace {

std::string name_key(std::string_view name) { return to_lower(bare_accession(name)); }

void CollectedNames::add_file(std::span<const std::string> names) {
  std::vector<const std::string*> in_this_file(spellings_.size() + names.size());
  for (const std::string& name : names) {
    const size_t key = keys_.id(name_key(name));
    if (key == spellings_.size()) spellings_.push_back({name});
    auto& [usual, distinct] = spellings_[key];
    if (name < usual) usual = name;
    if (const std::string* other = std::exchange(in_this_file[key], &name)) {
      distinct.insert(distinct.end(), {*other, name});
      sort_unique(distinct);
    }
  }
}

GeneIndex CollectedNames::genes() const {
  std::vector<std::string> names;
  for (const auto& [usual, distinct] : spellings_) {
    if (distinct.empty()) names.push_back(usual);
    names.insert(names.end(), distinct.begin(), distinct.end());
  }
  if (names.size() > kMaxGenes) throw Error(fmt::format("the evidence names more than {} genes", kMaxGenes));
  return GeneIndex::from_names(std::move(names));
}

}  // namespace genelace
