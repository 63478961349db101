#include "project/load/early_contents.h"

namespace genelace {

void renumber(GeneList& genes, const GeneList& numbers) {
  for (GeneId& gene : genes) gene = numbers[gene];
  sort_unique(genes);
}

void renumber(GeneSet& set, const GeneList& numbers) { renumber(set.genes, numbers); }

void renumber(Matrix& matrix, const GeneList& numbers) {
  for (GeneId& gene : matrix.genes) gene = numbers[gene];
  merge_repeated_genes(matrix, Repeats::kAveraged);
}

void renumber(ScoredPair& pair, const GeneList& numbers) {
  pair = scored_pair(numbers[pair.a], numbers[pair.b], pair.score);
}

void renumber(EdgeLists& lists, const GeneList& numbers) {
  for (EdgeList& list : lists.parts) renumber(list.pairs, numbers);
}

GeneList numbers_of(const std::vector<std::string>& names, const GeneIndex& genes) {
  GeneList numbers;
  numbers.reserve(names.size());
  for (const std::string& name : names) numbers.push_back(genes.find(name).gene);
  return numbers;
}

}  // namespace genelace
