#include "network/reference/folds.h"

#include <algorithm>

#include "core/random.h"

namespace genelace {

std::vector<uint8_t> assign_folds(const GeneIndex& genes, uint64_t seed) {
  std::vector<uint8_t> chosen(genes.size());
  for (GeneId gene = 0; gene < genes.size(); ++gene) {
    uint64_t hash = 0;
    for (const char letter : genes[gene].name) {
      hash = Random::mix(hash + static_cast<unsigned char>(to_lower(letter)));
    }
    chosen[gene] = Random(seed, hash).below(kFolds);
  }
  return chosen;
}

std::vector<bool> ReferenceSplit::fold(size_t index) const {
  std::vector<bool> mask(folds.size());
  for (size_t gene = 0; gene < folds.size(); ++gene) mask[gene] = folds[gene] == index;
  return mask;
}

ReferenceSplit split_reference(Reference all, const GeneIndex& genes, uint64_t seed) {
  constexpr double kLeastPositives = 20;
  ReferenceSplit split{assign_folds(genes, seed)};
  split.training = all.without(split.fold(0));
  split.checking = all.only(split.fold(0));
  if (std::min(split.checking.positives(), split.training.positives()) < kLeastPositives) {
    split.training = all;
    split.checking = Reference({}, genes.size());
  }
  split.all = std::move(all);
  return split;
}

}  // namespace genelace
