// Named sets of genes: terms, pathways, complexes, purifications.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/genes.h"

namespace genelace {

struct GeneSet {
  std::string id;
  std::string name;
  GeneList genes;  ///< Ascending, without repeats.

  const std::string& title() const { return name.empty() ? id : name; }
  std::string id_and_name() const { return name.empty() ? id : id + ' ' + name; }
};

using GeneSets = std::vector<GeneSet>;

template <typename T>
void sort_unique(std::vector<T>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

inline double pair_count(double items) { return items * (items - 1) / 2; }

/// The sets without the hidden genes; sets left empty are dropped.
GeneSets without_genes(GeneSets sets, const std::vector<bool>& hidden);
/// From each set's id and its genes, in any order and with any repeats.
GeneSets sets_from(std::map<std::string, GeneList> genes_of);
std::vector<GeneList> member_lists(const GeneSets& sets);
/// For each gene, the ascending indices of the groups that hold it.
std::vector<std::vector<uint32_t>> groups_of_genes(std::span<const GeneList> groups, size_t gene_count);

/// Up to `count` whose titles are most like the text, which may be misspelt or have its words in another
/// order.
std::vector<const GeneSet*> similar_sets(const GeneSets& sets, std::string_view text, size_t count);

/// By its id or its name, in any case; null if there is none.
const GeneSet* find_set(const GeneSets& sets, std::string_view name);

}  // namespace genelace
