// All that a build starts from, as values: no path and no project file.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "network/build/known_biology.h"
#include "network/build/options.h"
#include "network/evidence/coexpression.h"

namespace genelace {

/// Papers or sets, whose genes are linked by occurring together.
struct GeneGroups {
  RawSet set;       ///< Without its pairs.
  GeneSets groups;  ///< A paper's id is its PubMed id.
  bool are_papers = false;
};

/// Fitness, interaction or fractionation profiles, whose genes are linked by being alike.
struct ProfileMatrix {
  RawSet set;  ///< Without its pairs.
  Matrix rows;
};

struct Evidence {
  std::vector<RawSet> sets;
  /// These are scored as they are calibrated, so their pairs are never all stored.
  std::vector<ArrayGroup> arrays;
  std::vector<GeneGroups> groups;
  std::vector<ProfileMatrix> profiles;
};

/// Evidence is asked for only when it is needed, so that a study of thousands of data sets fits in memory.
struct Source {
  /// With `by_system`, a database gives a set for each kind of experiment. It may be called from any thread.
  std::function<Evidence(bool by_system)> load;
  Note note = [](const std::string&) {};

  /// The evidence, with a set of pairs for each of its groups and profiles, and the direction of each set's
  /// scores settled.
  Evidence evidence(const Annotations& known, const Reference& training, Method method) const;
};

struct Study {
  GeneIndex genes;
  Annotations known;  ///< Without any held-out genes, and as `mask_and_count` leaves it.
  std::vector<Source> sources;
  ScoredPairs cross_hybridising;  ///< Pairs that arrays cannot tell apart.
};

}  // namespace genelace
