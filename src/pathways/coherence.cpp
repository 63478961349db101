#include "pathways/coherence.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"
#include "math/distributions.h"
#include "math/statistics.h"

namespace genelace {

bool has_p_values(const DeletionProfile& profile) {
  return std::ranges::any_of(profile.measurements, [](const Measurement& m) {
    return !is_missing(m.p_value) || !is_missing(m.adjusted_p);
  });
}

Coherence coherence(const DeletionProfile& profile, const GeneList& set, size_t draws, uint64_t seed) {
  Coherence result;
  std::vector<double> pool;
  double sum = 0;
  for (const Measurement& measurement : profile.measurements) {
    const float p = is_missing(measurement.p_value) ? measurement.adjusted_p : measurement.p_value;
    if (is_missing(p) || p > 0.5F || is_missing(measurement.log2_ratio) ||
        measurement.gene == profile.deleted) {
      continue;
    }
    pool.push_back(std::copysign(normal_upper_quantile(p), measurement.log2_ratio));
    if (!std::ranges::binary_search(set, measurement.gene)) continue;
    sum += pool.back();
    ++result.genes;
  }
  if (result.genes == 0) return result;
  result.z = sum / std::sqrt(result.genes);

  const double expected = mean(pool) * result.genes;
  Random random(seed);
  size_t as_extreme = 0;
  for (size_t draw = 0; draw < draws; ++draw) {
    double drawn = 0;
    for (size_t i = 0; i < result.genes; ++i) {
      std::swap(pool[i], pool[i + random.below(pool.size() - i)]);
      drawn += pool[i];
    }
    as_extreme += std::abs(drawn - expected) >= std::abs(sum - expected) - 1e-9 ? 1 : 0;
  }
  result.p_value = (as_extreme + 1.0) / (draws + 1.0);
  return result;
}

GeneList reproducible(const GeneList& set, const DeletionProfile& first, const DeletionProfile& second) {
  GeneList kept;
  std::ranges::copy_if(set, std::back_inserter(kept), [&](GeneId gene) {
    const Measurement* x = first.find(gene);
    const Measurement* y = second.find(gene);
    return x != nullptr && y != nullptr && x->log2_ratio * y->log2_ratio > 0;
  });
  return kept;
}

}  // namespace genelace
