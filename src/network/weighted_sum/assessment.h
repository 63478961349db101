// What a build learns about itself from genes whose annotations it did not train on.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "network/evaluate/diagnostics.h"
#include "network/reference/folds.h"
#include "network/weighted_sum/channels.h"
#include "network/weighted_sum/network.h"

namespace genelace {

struct SourceTerm {
  std::string name;
  double share = 0;  ///< Of the true positives.
};

/// Average precision by another standard.
struct SecondOpinion {
  double average_precision = 0;
  double chance = 0;
};

/// Measured on the weighted sum of the channels, which needs no new training.
struct ChannelWorth {
  std::string name;
  double alone = 0;  ///< Its own average precision.
  double added = 0;  ///< What that of the sum loses without it.
};

/// Shares of the network's right links.
struct DataSetWorth {
  double supported = 0;  ///< Those that the set has.
  double led = 0;        ///< Those for which it is the strongest evidence.
};

struct Accuracy {
  size_t genes = 0;
  /// If terms of over kLargestSpecificTerm genes supply most positive pairs, only the others count, except
  /// here.
  std::optional<SecondOpinion> with_broad_terms;
  std::optional<SecondOpinion>
      independent;                      ///< Without annotations inferred from interactions or expression.
  double summed = 0;                    ///< The average precision of the channels' weighted sum.
  std::vector<DataSetWorth> data_sets;  ///< In the order of the build's.
  std::vector<ChannelWorth> channels;   ///< The one that adds most first.

  double chance = 0;
  double average_precision = 0;
  Interval interval;
  double degree_only = 0;
  std::vector<CurvePoint> curve;
  std::vector<SourceTerm> sources;
  std::vector<ProbabilityBand> bands;
  std::vector<std::pair<std::string, std::vector<CurvePoint>>> channel_curves;
};

/// Of the network, and of each channel, on the checking genes. `rule` sums the channels.
Accuracy measure_accuracy(const Network& network, std::span<const DataSet> sets,
                          std::span<const Channel> channels, const SumRule& rule,
                          const ReferenceSplit& reference, const GeneSets& independent_terms, uint64_t seed);

}  // namespace genelace
