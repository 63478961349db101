// A small neural model: standardised inputs, 64 rectified hidden units, and a few logistic outputs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bfloat.h"
#include "math/wide.h"

namespace genelace {

/// One vector for each feature or output, with an entry for each example.
using Columns = std::vector<std::vector<float>>;
using FeatureColumns = std::vector<std::vector<BFloat>>;

struct TrainingOptions {
  size_t steps = 2000;  ///< Batches of 256, by AdamW with a rate that falls linearly to 0.
  float input_dropout = 0.1F;
  uint64_t seed = 1;
};

/// Keeps a random choice of as many examples as training will draw, in order: more would cost memory for
/// nothing.
void keep_enough_examples(std::vector<uint32_t>& examples, const TrainingOptions& options);

class NeuralNetwork {
 public:
  NeuralNetwork() = default;
  /// Minimises cross-entropy over the `examples`, which index the features. `targets` have an entry for each
  /// example, from 0 to 1, or NaN where unknown.
  NeuralNetwork(const FeatureColumns& features, std::span<const uint32_t> examples, const Columns& targets,
                const TrainingOptions& options);

  /// The log-odds of each output for every entry of the columns.
  Columns predict(const FeatureColumns& features) const;

  std::span<const float> means() const { return means_; }
  std::span<const float> scales() const { return scales_; }
  /// A row for each feature, one of hidden biases, zeros up to a multiple of 4, and then a row for each
  /// output. The last hidden unit is constant, so it carries the outputs' biases.
  std::span<const WideRow> weights() const { return weights_; }

 private:
  size_t inputs() const { return (means_.size() + 4) / 4 * 4; }
  size_t outputs() const { return weights_.size() - inputs(); }
  void fit_scales(std::span<const BFloat> rows, size_t width);

  std::vector<float> means_;
  std::vector<float> scales_;
  std::vector<WideRow> weights_;
};

}  // namespace genelace
