// Physical interactions, and what happens to genes' expression when one is deleted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/genes.h"
#include "core/matrix.h"

namespace genelace {

enum class EdgeType : uint8_t { kBinding, kProtein };

struct PhysicalEdge {
  GeneId source = 0;
  GeneId target = 0;
  EdgeType type = EdgeType::kBinding;
  double log_ratio = 0;  ///< The log-likelihood ratio of its being there.
  bool directed = true;  ///< If not, a signal may also run from target to source.
  int known_sign = 0;    ///< 1 activates, -1 represses.
};

/// A row of an edge list whose order matters.
struct DirectedPair {
  GeneId source = 0;
  GeneId target = 0;
  float value = kMissing;  ///< A P-value or a sign.
};

enum class Response : uint8_t { kUnknown, kUnchanged, kUp, kDown };

/// 1 for a rise, -1 for a fall, and otherwise 0.
inline int change_of(Response response) {
  return static_cast<int>(response == Response::kUp) - static_cast<int>(response == Response::kDown);
}

struct Measurement {
  GeneId gene = 0;
  float log2_ratio = kMissing;  ///< The deletion strain over its control.
  float p_value = kMissing;
  float adjusted_p = kMissing;
  float standard_error = kMissing;
  Response response = Response::kUnknown;
};

struct DeletionProfile {
  std::string name;
  GeneId deleted = 0;
  std::vector<Measurement> measurements;  ///< Ascending by gene.
  bool lists_only_changes = false;        ///< Then a gene that is not listed did not change.

  /// Null if the gene is not listed.
  const Measurement* find(GeneId gene) const {
    const auto found = std::ranges::lower_bound(measurements, gene, {}, &Measurement::gene);
    return found != measurements.end() && found->gene == gene ? &*found : nullptr;
  }
};

}  // namespace genelace
