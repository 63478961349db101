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

const GeneSet* find_set(const GeneSets& sets, std::string_view name) {
  const auto found = std::ranges::find_if(sets, [&](const GeneSet& set) {
    return equal_ignoring_case(set.id, name) || equal_ignoring_case(set.name, name);
  });
  return found == sets.end() || name.empty() ? nullptr : &*found;
}

}  // namespace genelace
