#include "math/neural_network.h"

#include <cmath>

#include "core/parallel.h"
#include "core/prefetch.h"
#include "core/random.h"

namespace genelace {
namespace {

constexpr size_t kBatch = 256;
constexpr size_t kConstantUnit = kWidth - 1;
constexpr float kConstantValue = 4;  // Large enough for the biases to keep up with the other weights.

class AdamW {
 public:
  AdamW(size_t rows, const TrainingOptions& options) : options_(options), mean_(rows), square_(rows) {}

  void update(std::span<WideRow> weights, std::span<const WideRow> gradient) {
    constexpr float kFirstRate = 0.01F;
    constexpr float kWeightDecay = 0.2F;
    constexpr float kMeanMemory = 0.9F;
    constexpr float kSquareMemory = 0.99F;
    const float rate = kFirstRate * (1 - static_cast<float>(step_++) / options_.steps);
    const float unbiased =
        rate * std::sqrt(1 - std::pow(kSquareMemory, step_)) / (1 - std::pow(kMeanMemory, step_));
    const float kept = 1 - rate * kWeightDecay;
    for (size_t row = 0; row < weights.size(); ++row) {
      for (size_t i = 0; i < kWidth; ++i) {
        const float slope = gradient[row][i] + 1e-12F;  // Keeps unused weights' moments from going denormal.
        mean_[row][i] += (1 - kMeanMemory) * (slope - mean_[row][i]);
        square_[row][i] += (1 - kSquareMemory) * (slope * slope - square_[row][i]);
        weights[row][i] =
            kept * weights[row][i] - unbiased * mean_[row][i] / (std::sqrt(square_[row][i]) + 1e-5F);
      }
    }
  }

 private:
  TrainingOptions options_;
  size_t step_ = 0;
  std::vector<WideRow> mean_;
  std::vector<WideRow> square_;
};

/// Zeroes features at random and scales up the rest. Each row's factors are a random stretch of one long
/// sequence, which is far quicker than a draw for each.
class Dropout {
 public:
  Dropout(size_t features, float share, Random& random) : factors_(kStretches + features) {
    for (float& factor : factors_) factor = random.chance(share) ? 0 : 1 / (1 - share);
  }

  const float* factors(Random& random) const { return &factors_[random() % kStretches]; }

 private:
  static constexpr size_t kStretches = 4096;
  std::vector<float> factors_;
};

std::vector<BFloat> rows_of(const FeatureColumns& features, std::span<const uint32_t> examples) {
  const size_t width = features.size();
  std::vector<BFloat> rows(examples.size() * width);
  for (size_t begin = 0; begin < examples.size(); begin += kBatch) {  // In blocks that stay in cache.
    const size_t end = std::min(examples.size(), begin + kBatch);
    for (size_t f = 0; f < width; ++f) {
      for (size_t i = begin; i < end; ++i) rows[i * width + f] = features[f][examples[i]];
    }
  }
  return rows;
}

}  // namespace

void keep_enough_examples(std::vector<uint32_t>& examples, const TrainingOptions& options) {
  const double share = 1.0 * kBatch * options.steps / examples.size();
  Random random(options.seed, 1);
  std::erase_if(examples, [&](uint32_t) { return !random.chance(share); });
}

void NeuralNetwork::fit_scales(std::span<const BFloat> rows, size_t width) {
  std::vector<double> sums(width);
  std::vector<double> squares(width);
  for (size_t start = 0; start < rows.size(); start += width) {
    for (size_t f = 0; f < width; ++f) {
      const double value = rows[start + f];
      sums[f] += value;
      squares[f] += value * value;
    }
  }
  const size_t count = std::max<size_t>(1, rows.size() / width);
  for (size_t f = 0; f < width; ++f) {
    const double mean = sums[f] / count;
    const double variance = squares[f] / count - mean * mean;
    means_.push_back(mean);
    scales_.push_back(variance > 1e-9 * mean * mean ? 1 / std::sqrt(variance) : 0);
  }
}

NeuralNetwork::NeuralNetwork(const FeatureColumns& features, std::span<const uint32_t> examples,
                             const Columns& targets, const TrainingOptions& options) {
  const std::vector<BFloat> rows = rows_of(features, examples);
  const size_t width = features.size();
  fit_scales(rows, width);
  Random random(options.seed);
  weights_.resize(inputs() + targets.size());
  for (WideRow& row : std::span(weights_).first(width)) {
    for (float& weight : row) weight = 0.5 * random.normal() / std::sqrt(width);
  }

  const size_t padded_outputs = (outputs() + 3) / 4 * 4;
  std::vector<float> batch(kBatch * inputs());
  std::vector<size_t> drawn(kBatch);
  std::vector<float> errors(kBatch * padded_outputs);
  std::vector<WideRow> hidden(kBatch);
  std::vector<WideRow> hidden_errors(kBatch);
  std::vector<WideRow> gradient(inputs() + padded_outputs);
  const auto output_weights = std::span(weights_).subspan(inputs());
  const Dropout dropout(width, options.input_dropout, random);
  AdamW optimiser(weights_.size(), options);
  for (size_t step = 0; step < options.steps && !examples.empty(); ++step) {
    for (size_t& example : drawn) {
      example = random.below(examples.size());
      prefetch(std::span(rows).subspan(example * width, width));
    }
    for (size_t i = 0; i < kBatch; ++i) {
      const BFloat* row = &rows[drawn[i] * width];
      const float* factors = dropout.factors(random);
      float* input = &batch[i * inputs()];
      for (size_t f = 0; f < width; ++f) input[f] = (row[f] - means_[f]) * scales_[f] * factors[f];
      input[width] = 1;
    }
    multiply({batch.data(), inputs(), 1}, std::span(weights_).first(inputs()), hidden);
    rectify(hidden);
    for (WideRow& units : hidden) units[kConstantUnit] = kConstantValue;
    for (size_t i = 0; i < kBatch; ++i) {
      for (size_t k = 0; k < outputs(); ++k) {
        const float target = targets[k][drawn[i]];
        const float predicted = 1 / (1 + std::exp(-dot_product(hidden[i], output_weights[k])));
        errors[i * padded_outputs + k] = std::isnan(target) ? 0 : predicted - target;
      }
    }
    multiply({errors.data(), padded_outputs, 1}, output_weights, hidden_errors);
    for (size_t i = 0; i < kBatch; ++i) {
      for (size_t unit = 0; unit < kWidth; ++unit) {
        hidden_errors[i][unit] *= static_cast<float>(hidden[i][unit] > 0);
      }
    }
    multiply({batch.data(), 1, inputs()}, hidden_errors, std::span(gradient).first(inputs()));
    multiply({errors.data(), 1, padded_outputs}, hidden, std::span(gradient).subspan(inputs()));
    optimiser.update(weights_, gradient);
  }
}

Columns NeuralNetwork::predict(const FeatureColumns& features) const {
  constexpr size_t kBatchesInTask = 64;
  const size_t count = features.front().size();
  Columns log_odds(outputs(), std::vector<float>(count));
  std::vector<WideRow> output_weights(weights_.begin() + inputs(), weights_.end());
  output_weights.resize((outputs() + 3) / 4 * 4);
  // Here a row holds one feature, unit or output of 64 entries, as the columns come.
  parallel_ranges(count, kBatchesInTask * kWidth, [&](size_t first, size_t last) {
    std::vector<WideRow> batch(features.size() + 1);
    batch.back().fill(1);
    std::array<WideRow, kWidth> hidden;
    std::vector<WideRow> sums(output_weights.size());
    for (size_t begin = first; begin < last; begin += kWidth) {
      const size_t size = std::min(kWidth, last - begin);
      for (size_t f = 0; f < features.size(); ++f) {
        standardise(std::span(features[f]).subspan(begin, size), means_[f], scales_[f], batch[f]);
        prefetch(std::span(features[f]).subspan(begin + size).first(std::min(kWidth, last - begin - size)));
      }
      multiply({weights_[0].data(), 1, kWidth}, batch, hidden);
      rectify(hidden);
      hidden[kConstantUnit].fill(kConstantValue);
      multiply({output_weights[0].data(), kWidth, 1}, hidden, sums);
      for (size_t k = 0; k < outputs(); ++k) std::copy_n(sums[k].begin(), size, &log_odds[k][begin]);
    }
  });
  return log_odds;
}

}  // namespace genelace
