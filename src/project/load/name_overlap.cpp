#include "project/load/name_overlap.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/collected_names.h"

namespace genelace {

void NameOverlap::add(const std::string& file, std::span<const std::string> names) {
  const unsigned number = files_.id(file);
  sizes_.resize(files_.strings().size());
  sizes_[number] = std::max(sizes_[number], names.size());
  std::unordered_set<size_t> own;
  for (const std::string& name : names) {
    const size_t index = names_.id(name_key(name));
    if (!own.insert(index).second) with_case_variants_.insert(file);
    if (index == uses_.size()) uses_.push_back({number});
    uses_[index].is_shared = uses_[index].is_shared || uses_[index].first_file != number;
  }
}

std::vector<std::string> NameOverlap::warnings() const {
  constexpr size_t kFewestJudged = 20;
  constexpr double kLeastShare = 0.25;  // In a file of symbols, the genes that have none still match.
  std::vector<std::vector<std::string>> lone(sizes_.size());
  for (size_t i = 0; i < uses_.size(); ++i) {
    if (!uses_[i].is_shared) lone[uses_[i].first_file].push_back(names_.strings()[i]);
  }
  std::vector<std::string> sentences;
  for (size_t file = 0; file < sizes_.size(); ++file) {
    const size_t own = std::max(sizes_[file], lone[file].size());
    const size_t could_share = std::min(own, uses_.size() - lone[file].size());
    if (could_share < kFewestJudged || own - lone[file].size() >= kLeastShare * could_share) continue;
    std::ranges::sort(lone[file]);
    sentences.push_back(
        fmt::format("{}: {} of its {} gene names are in no other file, such as {}; if they are another kind "
                    "of name, give [genes] a `names` file",
                    files_.strings()[file], lone[file].size(), own, examples(lone[file], 3)));
  }
  for (const std::string& file : with_case_variants_) {
    sentences.push_back(
        file +
        ": names that differ only in case are kept apart; if they are one gene, give [genes] a `names` file");
  }
  std::ranges::sort(sentences);
  return sentences;
}

}  // namespace genelace
