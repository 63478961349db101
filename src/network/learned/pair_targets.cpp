#include "network/learned/pair_targets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/matrix.h"
#include "core/parallel.h"

namespace genelace {
namespace {

enum Target : uint8_t { kDirect, kRelated, kComplex, kTargets };

constexpr size_t kPairsInTask = 1U << 16U;

float closeness(const Reference& sets, const ScoredPair& pair, float tight_size) {
  if (!sets.is_positive(pair.a, pair.b)) return 0;
  return std::min(1.0F, tight_size / sets.smallest_shared_set(pair.a, pair.b)->genes.size());
}

}  // namespace

PairTargets::PairTargets(const Reference& direct, GeneSets inherited, GeneSets complexes,
                         const LearnedConstants& constants)
    : direct_(&direct),
      constants_(constants),
      related_(sets_sized(std::move(inherited), 2, constants.largest_related, direct.gene_count())),
      complexes_(sets_sized(std::move(complexes), 2, constants.largest_complex, direct.gene_count())) {
  if (is_dominated_by_broad_terms(direct)) tight_direct_ = constants.tight_direct_term;
  constexpr double kLeastComplexPairs = 100;
  if (complexes_.only(direct.annotated()).positives() < kLeastComplexPairs) {
    complexes_ = Reference({}, direct.gene_count());
  }
}

NeuralNetwork PairTargets::train(const FeatureColumns& features, std::span<const ScoredPair> pairs,
                                 const std::vector<bool>& hidden, uint64_t seed) const {
  std::vector<uint32_t> examples;
  for (uint32_t i = 0; i < pairs.size(); ++i) {
    if (direct_->is_labelled(pairs[i].a, pairs[i].b) && !hidden[pairs[i].a] && !hidden[pairs[i].b]) {
      examples.push_back(i);
    }
  }
  const TrainingOptions options{.steps = constants_.training_steps,
                                .input_dropout = static_cast<float>(constants_.input_dropout),
                                .seed = seed};
  keep_enough_examples(examples, options);
  Columns targets(kTargets);
  for (const uint32_t i : examples) {
    const ScoredPair& pair = pairs[i];

    targets[kDirect].push_back(closeness(*direct_, pair, tight_direct_));
    targets[kRelated].push_back(closeness(related_, pair, constants_.tight_term));
    targets[kComplex].push_back(complexes_.is_labelled(pair.a, pair.b)
                                    ? closeness(complexes_, pair, constants_.tight_complex)
                                    : kMissing);
  }
  return {features, examples, targets, options};
}

std::vector<float> PairTargets::relatedness(const Columns& log_odds, bool with_complexes) const {
  std::vector<Target> used{kDirect};
  if (!related_.sets().empty()) used.push_back(kRelated);
  if (with_complexes && !complexes_.sets().empty()) used.push_back(kComplex);
  const std::array<float, kTargets> weights{1, static_cast<float>(constants_.related_weight),
                                            static_cast<float>(constants_.complex_weight)};
  float total = 0;
  for (const Target target : used) total += weights[target];
  std::vector<float> means(log_odds[kDirect].size());
  parallel_ranges(means.size(), kPairsInTask, [&](size_t begin, size_t end) {
    for (const Target target : used) {
      for (size_t i = begin; i < end; ++i) {
        means[i] += weights[target] / (total * (1 + std::exp(-log_odds[target][i])));
      }
    }
  });
  return means;
}

}  // namespace genelace
