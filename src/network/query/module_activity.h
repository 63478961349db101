// How active each module is in each sample, and which modules go with the samples' traits.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/traits.h"
#include "network/query/modules.h"

namespace genelace {

struct ModuleActivity {
  std::vector<std::string> samples;
  /// For each module, the first principal component of its genes, in standard deviations and pointing as
  /// their mean does. Empty if fewer than two of them were measured.
  std::vector<std::vector<double>> of_module;
};

ModuleActivity activity_of(std::span<const Module> modules, const SampleValues& values);

struct TraitLink {
  size_t module = 0;  ///< From 0.
  std::string trait;
  size_t samples = 0;
  double correlation = 0;  ///< Spearman's.
  double p_value = 1;
  double fdr = 1;  ///< Over all modules and traits.
};

/// Every pair that can be tested, most significant first.
std::vector<TraitLink> link_traits(const ModuleActivity& activity, std::span<const Trait> traits);

}  // namespace genelace
