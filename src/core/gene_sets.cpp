#include "core/gene_sets.h"

#include <map>

namespace genelace {

GeneSets without_genes(GeneSets sets, const std::vector<bool>& hidden) {
  for (GeneSet& set : sets) std::erase_if(set.genes, [&](GeneId gene) { return hidden[gene]; });
  std::erase_if(sets, [](const GeneSet& set) { return set.genes.empty(); });
  return sets;
}

GeneSets sets_from(std::map<std::string, GeneList> genes_of) {
  GeneSets sets;
  for (auto& [id, genes] : genes_of) {
    sort_unique(genes);
    sets.push_back({id, "", std::move(genes)});
  }
  return sets;
}

std::vector<GeneList> member_lists(const GeneSets& sets) {
  std::vector<GeneList> lists;
  lists.reserve(sets.size());
  for (const GeneSet& set : sets) lists.push_back(set.genes);
  return lists;
}

std::vector<std::vector<uint32_t>> groups_of_genes(std::span<const GeneList> groups, size_t gene_count) {
  std::vector<std::vector<uint32_t>> groups_of(gene_count);
  for (uint32_t group = 0; group < groups.size(); ++group) {
    for (const GeneId gene : groups[group]) groups_of[gene].push_back(group);
  }
  return groups_of;
}

std::vector<const GeneSet*> similar_sets(const GeneSets& sets, std::string_view text, size_t count) {
  constexpr size_t kLongest = 200;
  constexpr double kLeastShared = 0.3;
  const auto trigrams = [](std::string_view words) {
    const std::string padded = ' ' + to_lower(words.substr(0, kLongest)) + ' ';
    std::vector<std::string> found;
    for (size_t i = 0; i + 3 <= padded.size(); ++i) found.push_back(padded.substr(i, 3));
    sort_unique(found);
    return found;
  };
  const std::vector<std::string> wanted = trigrams(text);
  std::vector<std::pair<double, const GeneSet*>> scored;
  for (const GeneSet& set : sets) {
    const std::vector<std::string> own = trigrams(set.title());
    const double shared = std::ranges::count_if(
        own, [&](const std::string& part) { return std::ranges::binary_search(wanted, part); });
    if (const double dice = 2 * shared / (own.size() + wanted.size() + 1); dice >= kLeastShared) {
      scored.emplace_back(-dice, &set);
    }
  }
  std::ranges::sort(scored);
  std::vector<const GeneSet*> best(std::min(count, scored.size()));
  for (size_t i = 0; i < best.size(); ++i) best[i] = scored[i].second;
  return best;
}

const GeneSet* find_set(const GeneSets& sets, std::string_view name) {
  const auto found = std::ranges::find_if(sets, [&](const GeneSet& set) {
    return equal_ignoring_case(set.id, name) || equal_ignoring_case(set.name, name);
  });
  return found == sets.end() || name.empty() ? nullptr : &*found;
}

}  // namespace genelace
