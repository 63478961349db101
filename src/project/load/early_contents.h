// What a reader made of a file before the genes were known, which spares reading it again.
#pragma once

#include <string>
#include <vector>
#include "core/gene_sets.h"
#include "core/matrix.h"
#include "formats/pairs/pair_files.h"

namespace genelace {

/// Each gives every gene the number that `numbers` has for it.
void renumber(GeneList& genes, const GeneList& numbers);
void renumber(GeneSet& set, const GeneList& numbers);
void renumber(Matrix& matrix, const GeneList& numbers);
void renumber(ScoredPair& pair, const GeneList& numbers);
void renumber(EdgeLists& lists, const GeneList& numbers);

template <typename Item>
void renumber(std::vector<Item>& items, const GeneList& numbers) {
  for (Item& item : items) renumber(item, numbers);
}

/// Of names that all lead to genes.
GeneList numbers_of(const std::vector<std::string>& names, const GeneIndex& genes);

template <typename Contents>
struct EarlyContents {
  Contents contents;
  std::vector<std::string> names;  ///< By the file's own numbers. Empty if the genes were known.

  /// Call it once.
  Contents take(const GeneIndex& genes) {
    if (!names.empty()) renumber(contents, numbers_of(names, genes));
    return std::move(contents);
  }
};

}  // namespace genelace
