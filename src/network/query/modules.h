// The whole network, divided into modules.
#pragma once

#include <cstdint>
#include <vector>

#include "network/query/result.h"

namespace genelace {

struct ModuleOptions {
  double resolution = 1;  ///< Higher gives more and smaller modules.
  double max_fdr = 0.05;
  uint64_t seed = 1;
};

struct ModuleMember {
  GeneId gene = 0;
  double centrality = 0;  ///< Its weight of links within the module, as a share of the best member's.
  double stability = 0;   ///< The share of the reruns in which it stays with most of the module.
};

struct Module {
  std::vector<ModuleMember> members;  ///< Hubs first.
  /// The mean Jaccard index with its best match, over reruns that each lack a fifth of the links.
  double stability = 0;
  std::vector<EnrichedTerm> terms;  ///< Of the result's enrichment. The first one's FDR is over all modules.

  GeneList genes() const;
};

/// Those of three or more genes, largest first.
std::vector<Module> modules_of(const Result& result, const ModuleOptions& options = {});

std::string describe_modules(std::span<const Module> modules);

}  // namespace genelace
