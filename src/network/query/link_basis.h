// What kind of knowledge a link rests on.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "network/query/result_parts.h"

namespace genelace {

enum class Basis : uint8_t {
  kExperiment,
  kLiterature,
  kPrediction,  ///< From sequences, genomes or predicted structures, or from another organism.
  kNeighbours,  ///< No data set has the pair, or those that do explain under half of its probability.
};

inline std::string_view name_of(Basis basis) {
  return std::array{"experiment", "literature", "prediction", "neighbours"}[static_cast<size_t>(basis)];
}

struct EvidenceMeaning {
  Basis basis = Basis::kExperiment;
  std::string_view explanation;  ///< What its pairs have in common.
};

/// By its kind; for plain scores and sets, and where the kind was not recorded, by the words of its names.
EvidenceMeaning meaning_of(const EvidenceTable::Set& set);

}  // namespace genelace
