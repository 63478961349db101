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
  std::vector<Path> networks;   ///< Edge lists or result folders.
  std::vector<Path> standards;  ///< GMT files, or lists of pairs.
  Path names;                   ///< By default a result folder's own, or else the names in the files.
  Path genes;                   ///< If given, only pairs of these genes are judged.
  Path essential;
  std::string score_column;
  /// With both, one more standard is made by the ancestor rule.
  Path ontology;
  Path annotations;
  size_t depth = 3;
  double mask_share = 0.1;
  bool with_training_genes = false;  ///< Even for a standard that repeats what a result was trained on.
};

struct Standard {
  std::string name;
  Reference reference;
};

struct JudgedNetwork {
  std::string name;
  ScoredPairs links;
  ScoredPairs probabilities;  ///< The same links, if the network has such a column.
};

struct EvaluationInputs {
  GeneIndex genes;
  std::vector<JudgedNetwork> networks;
  std::vector<bool> trained;  ///< The genes whose annotations any of the results was built from.
  std::vector<Standard> standards;
  std::vector<bool> essential;
};

EvaluationInputs read_evaluation_inputs(EvaluationFiles files, Progress& progress);

}  // namespace genelace
