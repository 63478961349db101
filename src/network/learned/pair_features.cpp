#include "network/learned/pair_features.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "core/parallel.h"
#include "network/association/links.h"
#include "network/association/voters.h"

namespace genelace {
namespace {

/// A link means more for a gene with few links, but a gene with many is in more processes.
void add_degrees(Features& features, const Channel& channel, std::span<const ScoredPair> pairs,
                 size_t gene_count) {
  ScoredPairs odds = channel.links;
  for (ScoredPair& link : odds) link.score = std::expm1(std::min(link.score, 20.0F));
  std::vector<double> degrees = weighted_degrees(odds, gene_count);
  for (double& degree : degrees) degree = std::log1p(degree);
  std::vector<float> column(pairs.size());
  std::ranges::transform(pairs, column.begin(),
                         [&](const ScoredPair& pair) { return std::min(degrees[pair.a], degrees[pair.b]); });
  features.add("lower degree in " + channel.name, column);
  std::ranges::transform(pairs, column.begin(),
                         [&](const ScoredPair& pair) { return std::max(degrees[pair.a], degrees[pair.b]); });
  features.add("higher degree in " + channel.name, column);
}

}  // namespace

std::vector<const Channel*> by_strength(std::span<const Channel> channels) {
  std::vector<const Channel*> ranked;
  std::vector<double> strengths(channels.size());
  for (const Channel& channel : channels) {
    for (const ScoredPair& link : channel.links) {
      strengths[ranked.size()] += link.score * link.score * link.score;
    }
    ranked.push_back(&channel);
  }
  std::ranges::stable_sort(ranked, std::greater(),
                           [&](const Channel* channel) { return strengths[channel - channels.data()]; });
  return ranked;
}

std::vector<ChannelView> strongest_channels(std::span<const Channel> channels, size_t gene_count,
                                            size_t count) {
  std::vector<const Channel*> ranked = by_strength(channels);
  std::erase_if(ranked, [](const Channel* channel) { return channel->untested; });
  return parallel_map(std::min(count, ranked.size()), [&](size_t i) {
    return ChannelView{ranked[i], sharpened_links(ranked[i]->links, gene_count)};
  });
}

void Features::add(std::string name, const std::vector<float>& column) {
  names.push_back(std::move(name));
  columns.emplace_back(column.begin(), column.end());
}

void Features::add_root(std::string name, std::vector<float> column) {
  for (float& value : column) value = std::sqrt(value);
  add(std::move(name), column);
}

EvidenceFeatures::EvidenceFeatures(std::span<const Channel> channels, const ScoredPairs& sums,
                                   size_t gene_count, bool with_neighbourhood,
                                   const LearnedConstants& constants)
    : sums_(&sums),
      gene_count_(gene_count),
      with_neighbourhood_(with_neighbourhood),
      constants_(constants),
      channels_(strongest_channels(channels, gene_count, constants.channel_views)),
      sharpened_(sharpened_links(sums, gene_count)),
      diffusion_(sharpened_, gene_count, {.steps = 4}) {}

ScoredPairs EvidenceFeatures::candidates() const {
  ScoredPairs pairs = strongest_links(*sums_, gene_count_, constants_.direct_candidates);
  if (!with_neighbourhood_) return pairs;
  pairs = concatenate(std::array{std::move(pairs), diffusion_.nearest(constants_.diffused_candidates,
                                                                      std::vector<bool>(gene_count_, true))});
  sort_by_genes(pairs);
  return pairs;
}

Features EvidenceFeatures::of(std::span<const ScoredPair> pairs) const {
  Features features;
  features.add("weighted sum", scores_at(*sums_, pairs, 0));
  for (const auto& [channel, links] : channels_) {
    features.add(channel->name, scores_at(channel->links, pairs, 0));
  }
  if (!with_neighbourhood_) return features;

  features.add_root("diffusion", diffusion_.between(pairs));
  features.add("shared neighbours", row_cosines(Graph(sharpened_, gene_count_), pairs));
  for (const auto& [channel, links] : channels_) {
    features.add("shared neighbours in " + channel->name, row_cosines(Graph(links, gene_count_), pairs));
    features.add_root("diffusion in " + channel->name,
                      Diffusion(links, gene_count_, kChannelDiffusion).between(pairs));
  }
  for (const ChannelView& view : channels_ | std::views::take(constants_.degree_channels)) {
    add_degrees(features, *view.channel, pairs, gene_count_);
  }
  return features;
}

}  // namespace genelace
