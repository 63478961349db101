// What a build learns about itself from genes whose annotations it did not train on.
#pragma once

#include <span>

#include "evaluate/diagnostics.h"
#include "integrate/channels.h"
#include "integrate/network.h"
#include "reference/folds.h"

namespace genelace {

/// A reference divided for training and checking.
struct ReferenceSplit {
  std::vector<uint8_t> folds;  ///< Of each gene. The checking genes are those of fold 0.
  Reference all;
  Reference training;  ///< Without the checking genes.
  Reference checking;  ///< Only they; empty if the reference is too small to spare any.

  std::vector<bool> fold(size_t index) const;
  bool has_labels() const { return all.positives() > 0 && all.negatives() > 0; }
  bool can_check() const { return checking.positives() > 0; }
};

/// Sets a quarter of the genes aside, if that leaves both parts enough positive pairs.
ReferenceSplit split_reference(Reference all, const GeneIndex& genes, uint64_t seed);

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
