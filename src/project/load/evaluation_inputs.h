// Reading any edge list together with the standards to judge it by.
#pragma once

#include <string>
#include <vector>

#include "core/pairs.h"
#include "core/progress.h"
#include "network/reference/reference.h"
#include "system/files.h"

namespace genelace {

struct EvaluationFiles {
  Path network;  ///< An edge list or a result folder.
  std::vector<Path> standards;
  Path names;  ///< By default a result folder's own, or else the names in the files.
  Path genes;  ///< If given, only pairs of these genes are judged.
  Path essential;
  std::string score_column;
  /// With both, one more standard is made by the ancestor rule.
  Path ontology;
  Path annotations;
  size_t depth = 3;
  double mask_share = 0.1;
};

struct Standard {
  std::string name;
  Reference reference;
};

struct EvaluationInputs {
  GeneIndex genes;
  ScoredPairs links;
  ScoredPairs probabilities;  ///< The same links, if the network has such a column.
  std::vector<Standard> standards;
  std::vector<bool> essential;
};

EvaluationInputs read_evaluation_inputs(EvaluationFiles files, Progress& progress);

}  // namespace genelace
