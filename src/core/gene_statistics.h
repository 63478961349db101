// A study's score for each gene, such as a GWAS, a screen or differential expression.
#pragma once

#include <string>
#include <vector>

#include "core/genes.h"

namespace genelace {

struct GenePlace {
  std::string chromosome;  ///< Empty if it is not known.
  double start = 0;
  double stop = 0;
};

/// Each vector has an entry for every gene, or none at all.
struct GeneStatistics {
  std::vector<double> scores;  ///< NaN where there is none.
  bool are_z_scores = false;
  std::vector<GenePlace>
      places;  ///< Only for a study of association, whose neighbouring genes share their signal.
  std::vector<std::vector<double>>
      sizes;  ///< Such as the length and the number of variants, which raise a score by themselves.
};

}  // namespace genelace
