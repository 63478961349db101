#include "network/query/evidence_sums.h"

#include <algorithm>
#include <map>

#include "core/error.h"
#include "network/association/links.h"
#include "network/calibrate/data_set.h"

namespace genelace {
namespace {

bool is_part_of(std::string_view name, const std::string& whole) {
  return equal_ignoring_case(name.substr(0, whole.size()), whole) &&
         (name.size() == whole.size() || name[whole.size()] == '/');
}

ScoredPairs weighted_sum(const std::vector<ScoredPairs>& parts, const SumRule& rule, size_t gene_count) {
  ScoreStacks stacks(gene_count);
  for (const ScoredPairs& part : parts) stacks.add(part);
  return stacks.merge(rule);
}

}  // namespace

std::vector<ChannelSum> channel_sums(const Result& result, std::span<const std::string> without) {
  FittedSums fitted = result.parts().fitted_sums();
  const EvidenceTable table = result.parts().evidence(std::nullopt);
  std::vector<ScoredPairs> best_links(table.sets.size());
  for (const EvidenceRow& row : table.rows) {
    if (row.among_best != 0) best_links[row.set].push_back(row.link);
  }
  std::map<std::string, std::map<std::string, ScoredPairs>> channels;
  for (size_t set = 0; set < best_links.size(); ++set) {
    if (!best_links[set].empty()) {
      channels[table.sets[set].channel][table.sets[set].name] = std::move(best_links[set]);
    }
  }

  std::vector<std::string> known;
  std::vector<ChannelSum> sums;
  for (auto& [channel, sets] : channels) {
    known.push_back(channel);
    const auto is_left_out = [&, &whole = channel](const std::string& set) {
      return std::ranges::any_of(without, [&](const auto& name) {
        return equal_ignoring_case(whole, name) || is_part_of(set, name);
      });
    };
    // A joined expression set holds the arrays of others.
    const bool is_partial =
        std::ranges::any_of(sets, [&](const auto& set) { return is_left_out(set.first); });
    std::vector<ScoredPairs> kept;
    for (auto& [set, links] : sets) {
      known.push_back(set);
      if (!is_left_out(set) && (!is_partial || !is_part_of(set, joined_set_name(channel)))) {
        kept.push_back(std::move(links));
      }
    }
    sums.push_back({channel, weighted_sum(kept, fitted.within[channel], result.genes().size()), !is_partial});
  }
  sort_unique(known);
  for (const auto& name : without) {
    if (std::ranges::none_of(known, [&](const auto& set) { return is_part_of(set, name); })) {
      throw Error("no data set or channel with links is named " + in_quotes(name) + suggestion(name, known));
    }
  }
  return sums;
}

ScoredPairs summed_channels(const Result& result, std::span<const ChannelSum> channels) {
  ScoreStacks stacks(result.genes().size());
  for (const ChannelSum& channel : channels) stacks.add(channel.links);
  return stacks.merge(result.parts().fitted_sums().across);
}

std::vector<GeneProfiles> profiles_without(const Result& result, std::span<const std::string> names) {
  if (names.empty()) return result.profiles();
  const size_t gene_count = result.genes().size();
  const std::vector<ChannelSum> channels = channel_sums(result, names);
  std::vector<GeneProfiles> kept = network_profiles(
      {.experiments = sharpened_links(summed_channels(result, channels), gene_count)}, gene_count);
  if (kept.empty()) throw Error("no evidence is left without those");
  for (const auto& [name, links, is_whole] : channels) {
    const auto is_own = [&, &channel = name](const GeneProfiles& profiles) {
      return profiles.channel == channel;
    };
    if (is_whole) {
      std::ranges::copy_if(result.profiles(), std::back_inserter(kept), is_own);
    } else if (!links.empty()) {
      kept.push_back(evidence_profiles(name, links, gene_count));
    }
  }
  return kept;
}

}  // namespace genelace
