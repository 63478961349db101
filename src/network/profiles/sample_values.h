// A data set's measurements, kept coarsely so that a result can name the samples behind a link or a module.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/matrix.h"
#include "core/shared_array.h"

namespace genelace {

struct SampleValues {
  std::string data_set;
  std::vector<std::string> samples;
  SharedArray<GeneId> genes;  ///< Ascending.
  SharedArray<int8_t> cells;  ///< Row by row, each scaled to fill the range.

  /// In standard deviations from the gene's mean, and NaN where missing. Empty if the gene was not measured.
  std::vector<float> of(GeneId gene) const;
};

/// The matrix's genes ascend.
SampleValues sample_values(std::string data_set, const Matrix& matrix);

}  // namespace genelace
