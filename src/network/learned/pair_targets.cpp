#include "network/learned/pair_targets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/matrix.h"
#include "core/parallel.h"

namespace genelace {
namespace {

enum Target : uint8_t { kDirect, kRelated, kComplex, kTargets };

constexpr size_t kLargestComplex = 40;
constexpr float kTightTerm = 10;
constexpr float kTightComplex = 5;
constexpr size_t kPairsInTask = 1U << 16U;

float closeness(const Reference& sets, const ScoredPair& pair, float tight_size) {
  if (!sets.is_positive(pair.a, pair.b)) return 0;
  return std::min(1.0F, tight_size / sets.smallest_shared_set(pair.a, pair.b)->genes.size());
}

}  // namespace

PairTargets::PairTargets(const Reference& direct, GeneSets inherited, GeneSets complexes)
    : direct_(&direct),
      related_(sets_sized(std::move(inherited), 2, kLargestRelated, direct.gene_count())),
      complexes_(sets_sized(std::move(complexes), 2, kLargestComplex, direct.gene_count())) {
  constexpr double kLeastComplexPairs = 100;
  if (complexes_.only(direct.annotated()).positives() < kLeastComplexPairs) {
    complexes_ = Reference({}, direct.gene_count());
  }
}

NeuralNetwork PairTargets::train(const Columns& features, std::span<const ScoredPair> pairs,
                                 const std::vector<bool>& hidden, uint64_t seed) const {
  std::vector<uint32_t> examples;
  for (uint32_t i = 0; i < pairs.size(); ++i) {
    if (direct_->is_labelled(pairs[i].a, pairs[i].b) && !hidden[pairs[i].a] && !hidden[pairs[i].b]) {
      examples.push_back(i);
    }
  }
  const TrainingOptions options{.steps = 2500, .input_dropout = 0.2F, .seed = seed};
  keep_enough_examples(examples, options);
  Columns targets(kTargets);
  for (const uint32_t i : examples) {
    const ScoredPair& pair = pairs[i];
    targets[kDirect].push_back(direct_->is_positive(pair.a, pair.b) ? 1 : 0);
    targets[kRelated].push_back(closeness(related_, pair, kTightTerm));
    targets[kComplex].push_back(
        complexes_.is_labelled(pair.a, pair.b) ? closeness(complexes_, pair, kTightComplex) : kMissing);
  }
  return {features, examples, targets, options};
}

std::vector<float> PairTargets::relatedness(const Columns& log_odds, bool with_complexes) const {
  std::vector<Target> used{kDirect};
  if (!related_.sets().empty()) used.push_back(kRelated);
  if (with_complexes && !complexes_.sets().empty()) used.push_back(kComplex);
  constexpr std::array<float, kTargets> kWeights{1, 1.25F, 0.8F};
  float total = 0;
  for (const Target target : used) total += kWeights[target];
  std::vector<float> means(log_odds[kDirect].size());
  parallel_ranges(means.size(), kPairsInTask, [&](size_t begin, size_t end) {
    for (const Target target : used) {
      for (size_t i = begin; i < end; ++i) {
        means[i] += kWeights[target] / (total * (1 + std::exp(-log_odds[target][i])));
      }
    }
  });
  return means;
}

}  // namespace genelace
