// The rows of a ranking.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/matrix.h"
#include "core/pairs.h"

namespace genelace {

struct Candidate {
  GeneId gene = 0;
  double score = 0;
  GeneList linked_seeds;  ///< Strongest link first.
  /// That it is one of the list's missing genes, if the list lacks as many as it has.
  double probability = kMissing;
  std::vector<std::string> channels;  ///< In which it is most like the seeds.
};

/// The best `count` of the genes that score above `least` and are not `left_out`, best first.
std::vector<Candidate> best_candidates(std::span<const double> scores, const std::vector<bool>& left_out,
                                       double least, size_t count);

}  // namespace genelace
