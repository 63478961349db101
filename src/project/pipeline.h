// A whole build: from a project to a network.
#pragma once

#include "core/progress.h"
#include "project/data_sets.h"
#include "project/project_file.h"
#include "project/universe.h"
#include "result/build.h"

namespace genelace {

struct BuildOptions {
  std::string method;
  std::string hold_out;              ///< A list of genes whose annotations no step may see.
  std::vector<std::string> without;  ///< Parts of the learned model to switch off.
  size_t seed = 1;
};

NetworkLimits network_limits(const Section& section);

/// Making one reads the genes and the reference, which all stages need. Everything given must outlive it.
class Pipeline {
 public:
  Pipeline(const Project& project, std::span<const EvidenceSource> sources, const BuildOptions& options,
           Stages& stages, Progress& progress);

  /// Only fills the cache.
  void run_stage(const EvidenceSource& source);

  /// Call it once. The data sets' links stay in the cache.
  Build finish();

 private:
  Universe find_genes();
  void build_from_likelihoods();

  const Project* project_;
  std::span<const EvidenceSource> sources_;
  Stages* stages_;
  Progress* progress_;
  Build build_;
  Inputs inputs_{&build_.genes};
  ReferenceSplit reference_;
  ScoredPairs cross_hybridising_;
};

}  // namespace genelace
