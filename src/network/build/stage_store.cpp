#include "network/build/stage_store.h"

#include <algorithm>

namespace genelace {

std::string StageStore::keep_matrix(const Matrix& matrix) {
  const auto same_value = [](float x, float y) { return x == y || (is_missing(x) && is_missing(y)); };
  const auto is_same = [&](const Matrix& other) {
    return other.genes == matrix.genes && other.columns == matrix.columns &&
           std::ranges::equal(other.values, matrix.values, same_value);
  };
  const std::scoped_lock lock(mutex_);
  const size_t place = std::ranges::find_if(matrices_, is_same) - matrices_.begin();
  if (place == matrices_.size()) matrices_.push_back(matrix);
  return std::to_string(place);
}

Matrix StageStore::matrix(const std::string& blob) {
  const std::scoped_lock lock(mutex_);
  return matrices_.at(std::stoul(blob));
}

}  // namespace genelace
