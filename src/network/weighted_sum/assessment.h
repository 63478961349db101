// What a build learns about itself from genes whose annotations it did not train on.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "network/evaluate/diagnostics.h"
#include "network/weighted_sum/channels.h"
#include "network/weighted_sum/network.h"

namespace genelace {

struct SourceTerm {
  std::string name;
  double share = 0;  ///< Of the true positives.
};

struct Accuracy {
  size_t genes = 0;
  double chance = 0;
  double average_precision = 0;
  Interval interval;
  double degree_only = 0;
  std::vector<CurvePoint> curve;
  std::vector<SourceTerm> sources;
  std::vector<ProbabilityBand> bands;
  std::vector<std::pair<std::string, std::vector<CurvePoint>>> channel_curves;
};

/// Of the network, and of each channel by itself.
Accuracy measure_accuracy(const Network& network, std::span<const Channel> channels,
                          const Reference& checking, uint64_t seed);

}  // namespace genelace
