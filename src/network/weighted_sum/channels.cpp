#include "network/weighted_sum/channels.h"

#include <algorithm>

namespace genelace {
namespace {

/// A channel of thousands of data sets would otherwise come to hold every pair.
constexpr size_t kMaxLinksPerGene = 256;

Channel merge(std::string name, const ScoreStacks& stacks, const Reference& reference, bool naive_bayes,
              size_t capacity) {
  const SumRule rule = naive_bayes ? SumRule{.naive_bayes = true} : stacks.best_rule(reference);
  return {std::move(name), stacks.merge(rule, capacity), rule};
}

}  // namespace

std::vector<Channel> merge_within_channels(std::span<const DataSet> sets, const Reference& reference,
                                           bool naive_bayes) {
  StringPool names;
  std::vector<std::vector<const DataSet*>> members;
  for (const DataSet& set : sets) {
    if (set.links.empty()) continue;
    const size_t channel = names.id(set.channel);
    members.resize(names.strings().size());
    members[channel].push_back(&set);
  }
  std::vector<Channel> channels;
  for (const std::vector<const DataSet*>& parts : members) {
    ScoreStacks stacks(reference.gene_count());
    for (const DataSet* set : parts) stacks.add(set->links);
    channels.push_back(parts.size() == 1
                           ? Channel{parts[0]->channel, parts[0]->links.pairs(), {.naive_bayes = naive_bayes}}
                           : merge(parts[0]->channel, stacks, reference, naive_bayes,
                                   kMaxLinksPerGene * reference.gene_count()));
    channels.back().physical = std::ranges::all_of(parts, &DataSet::physical);
    channels.back().untested = std::ranges::all_of(
        parts, [](const DataSet* set) { return set->calibration.verdict == Verdict::kUntested; });
  }
  return channels;
}

Channel merge_across_channels(std::span<const Channel> channels, const Reference& reference,
                              bool naive_bayes) {
  if (channels.size() == 1) return {"all", channels[0].links, {.naive_bayes = naive_bayes}};
  ScoreStacks stacks(reference.gene_count());
  for (const Channel& channel : channels) stacks.add(channel.links);
  return merge("all", stacks, reference, naive_bayes, SIZE_MAX);
}

}  // namespace genelace
