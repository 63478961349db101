// The features of candidate pairs that come from experiments alone.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "math/diffusion.h"
#include "math/neural_network.h"
#include "network/learned/constants.h"
#include "network/weighted_sum/channels.h"

namespace genelace {

struct Features {
  std::vector<std::string> names;
  FeatureColumns columns;

  void add(std::string name, const std::vector<float>& column);
  /// For a value that spans orders of magnitude. A logarithm would make too much of its faintest part.
  void add_root(std::string name, std::vector<float> column);
};

/// A channel that has features of its own.
struct ChannelView {
  const Channel* channel = nullptr;
  ScoredPairs sharpened;
};

std::vector<const Channel*> by_strength(std::span<const Channel> channels);

/// Strongest first, and none that is untested: a model would have nothing to learn its worth from.
std::vector<ChannelView> strongest_channels(std::span<const Channel> channels, size_t gene_count,
                                            size_t count = LearnedConstants().channel_views);

class EvidenceFeatures {
 public:
  /// `sums` is the channels' weighted sum.
  EvidenceFeatures(std::span<const Channel> channels, const ScoredPairs& sums, size_t gene_count,
                   bool with_neighbourhood, const LearnedConstants& constants = {});

  /// The strongest channels. Any others count only through the weighted sum.
  const std::vector<ChannelView>& channels() const { return channels_; }
  /// Each gene's best links, and its nearest genes by diffusion.
  ScoredPairs candidates() const;
  Features of(std::span<const ScoredPair> pairs) const;

 private:
  const ScoredPairs* sums_;
  size_t gene_count_;
  bool with_neighbourhood_;
  LearnedConstants constants_;
  std::vector<ChannelView> channels_;
  ScoredPairs sharpened_;
  Diffusion diffusion_;
};

}  // namespace genelace
