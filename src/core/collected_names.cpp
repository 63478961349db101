#include "core/collected_names.h"

#include <fmt/format.h>

#include <utility>

#include "core/error.h"
#include "core/gene_sets.h"
#include "core/identifiers.h"

namespace genelace {

std::string name_key(std::string_view name) { return to_lower(bare_accession(name)); }

void keep_first_symbol(std::string& kept, std::string_view other) {
  if (!other.empty() && (kept.empty() || other < kept)) kept = other;
}

void CollectedNames::add_file(std::span<const std::string> names, std::span<const std::string> symbols) {
  std::vector<const std::string*> in_this_file(spellings_.size() + names.size());
  for (const std::string& name : names) {
    const size_t key = keys_.id(name_key(name));
    if (key == spellings_.size()) spellings_.push_back({name});
    auto& [usual, distinct, symbol] = spellings_[key];
    if (const size_t i = &name - names.data(); i < symbols.size()) keep_first_symbol(symbol, symbols[i]);
    if (name < usual) usual = name;
    if (const std::string* other = std::exchange(in_this_file[key], &name)) {
      distinct.insert(distinct.end(), {*other, name});
      sort_unique(distinct);
    }
  }
}

GeneIndex CollectedNames::genes() const {
  std::vector<Gene> genes;
  for (const auto& [usual, distinct, symbol] : spellings_) {
    if (distinct.empty()) genes.push_back({usual, keys_.find(name_key(symbol)) ? "" : symbol});
    for (const std::string& name : distinct) genes.push_back({name});
  }
  if (genes.size() > kMaxGenes) throw Error(fmt::format("the evidence names more than {} genes", kMaxGenes));
  return GeneIndex(std::move(genes));
}

}  // namespace genelace
