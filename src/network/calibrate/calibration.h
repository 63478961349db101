// From a data set's raw scores to log-likelihood scores (LLS), after Lee, Li and Marcotte 2007.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "math/curves.h"
#include "network/calibrate/tally.h"

namespace genelace {

struct Bin {
  double score = 0;  ///< The mean raw score.
  double positives = 0;
  double negatives = 0;
  double lls = 0;  ///< The 0.632 bootstrap estimate.
};

struct LlsCurve {
  std::vector<Bin> bins;  ///< Best score first.
  std::variant<Polyline, Sigmoid> shape;
  double ceiling = 0;  ///< The best bin's LLS, which no pair exceeds.

  double operator()(double score) const;
  /// The score at which the curve is halfway up: the inflection point of a sigmoid that levels off within
  /// the data, and lower than that for one which the ceiling cuts short.
  double halfway() const;
};

/// Bins hold `bin_pairs` labelled pairs, or a twentieth of a small set, and ties stay together. Far down a
/// long ranking, where the curve is flat, each holds the share `growth` of the pairs above it.
std::vector<Bin> bin_tally(const Tally& tally, double bin_pairs = 1000, double growth = 0.03);

/// A sigmoid through the bootstrapped bins, or a monotone fit if that is clearly better or the bins are few.
LlsCurve fit_lls_curve(const Tally& tally, double prior, uint64_t seed);

enum class Verdict : uint8_t {
  kAccepted,
  kRejected,  ///< No significant relation to the reference.
  kUntested,  ///< Too few labelled pairs to tell.
};

inline const char* verdict_name(Verdict verdict) {
  return std::array{"accepted", "rejected", "untested"}[static_cast<size_t>(verdict)];
}

struct Calibration {
  Verdict verdict = Verdict::kUntested;
  std::string reason;
  double labelled_pairs = 0;
  double p_value = 1;
  LlsCurve curve;  ///< Empty if untested.
};

Calibration calibrate(const ScoreHistogram& histogram, double prior, uint64_t seed);

}  // namespace genelace
