#include "network/profiles/sample_values.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "math/statistics.h"

namespace genelace {
namespace {

constexpr int8_t kAbsent = INT8_MIN;

}  // namespace

std::vector<float> SampleValues::of(GeneId gene) const {
  const auto found = std::ranges::lower_bound(genes, gene);
  if (found == genes.end() || *found != gene) return {};
  const auto row = cells.subspan((found - genes.begin()) * samples.size(), samples.size());
  std::vector<double> present;
  std::ranges::remove_copy(row, std::back_inserter(present), kAbsent);
  const double centre = mean(present);
  const double spread = standard_deviation(present);
  if (!(spread > 0)) return {};
  std::vector<float> values(row.size());
  std::ranges::transform(row, values.begin(),
                         [&](int8_t cell) { return cell == kAbsent ? kMissing : (cell - centre) / spread; });
  return values;
}

SampleValues sample_values(std::string data_set, const Matrix& matrix) {
  std::vector<int8_t> cells(matrix.values.size());
  for (size_t i = 0; i < matrix.height(); ++i) {
    float least = std::numeric_limits<float>::max();
    float most = -least;
    for (const float value : matrix.row(i)) {
      least = std::min(least, value);
      most = std::max(most, value);
    }
    const float scale = most > least ? 2 * INT8_MAX / (most - least) : 0;
    std::ranges::transform(matrix.row(i), cells.data() + i * matrix.width(), [&](float value) {
      return is_missing(value) ? kAbsent
                               : static_cast<int8_t>(std::lrint((value - least) * scale) - INT8_MAX);
    });
  }
  return {std::move(data_set), matrix.columns, SharedArray(matrix.genes), SharedArray(std::move(cells))};
}

}  // namespace genelace
