#include "network/build/kept_profiles.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/parallel.h"
#include "network/evidence/whitening.h"
#include "network/learned/pair_features.h"
#include "network/profiles/joint_profiles.h"
#include "network/query/weighted_links.h"

namespace genelace {
namespace {

bool is_joined(const StoredArrays& matrix) { return matrix.name == joined_set_name(matrix.channel); }

std::vector<GeneProfiles> profiles_of(const Channel& channel, const Build& build, const Calibrated& data,
                                      StageStore& store) {
  constexpr size_t kAxes = 192;
  const size_t gene_count = build.genes.size();
  std::vector<GeneProfiles> profiles;
  std::vector<StoredArrays> matrices;
  std::ranges::copy_if(data.arrays, std::back_inserter(matrices),
                       [&](const StoredArrays& matrix) { return matrix.channel == channel.name; });
  if (!matrices.empty()) {
    const auto rows = [&]() -> Dense {
      if (!is_joined(matrices.back())) return joined_rows(matrices, gene_count, store);
      return {gene_count, matrices.back().width, store.matrix(matrices.back().blob).values};
    };
    profiles.push_back(dense_profiles(channel.name, rows(), kAxes));
  }
  size_t data_sets = matrices.size();
  std::vector<GeneList> groups;
  bool are_papers = false;
  for (const StoredGroups& stored : data.groups) {
    if (stored.channel != channel.name) continue;
    ++data_sets;
    are_papers = are_papers || stored.are_papers;
    groups.insert(groups.end(), stored.groups.begin(), stored.groups.end());
  }
  if (!groups.empty()) profiles.push_back(group_profiles(channel.name, groups, are_papers, gene_count));
  const auto has_links = [&](const DataSet& set) {
    return set.channel == channel.name && !set.links.empty();
  };
  if (std::cmp_greater(std::ranges::count_if(build.sets, has_links), data_sets)) {
    profiles.push_back(evidence_profiles(channel.name, channel.links, gene_count));
  }
  return profiles;
}

}  // namespace

Dense joined_rows(std::span<const StoredArrays> matrices, size_t gene_count, StageStore& store) {
  JoinedRows joined;
  for (const StoredArrays& matrix : matrices) {
    joined.add(unit_rows(store.matrix(matrix.blob), gene_count, matrix.is_expression));
  }
  return joined.take();
}

std::vector<GeneProfiles> kept_profiles(const Build& build, const Calibrated& data, StageStore& store) {
  const std::vector<const Channel*> channels = by_strength(build.channels);
  std::vector<GeneProfiles> profiles =
      network_profiles({weighted_by_probability(build.network), build.experiment_links}, build.genes.size());
  const auto of_channel = [&](size_t i) { return profiles_of(*channels[i], build, data, store); };
  for (auto& more : parallel_map(std::min(channels.size(), kProfiledChannels), of_channel)) {
    std::ranges::move(more, std::back_inserter(profiles));
  }
  if (channels.size() > 1) profiles.push_back(joint_profiles(profiles));
  return profiles;
}

std::vector<SampleValues> kept_samples(const Build& build, std::span<const StoredArrays> matrices,
                                       StageStore& store) {
  constexpr size_t kMostCells = 64'000'000;
  std::vector<const StoredArrays*> kept;
  size_t cells = 0;
  for (const StoredArrays& matrix : matrices) {
    const size_t more = matrix.width * build.genes.size();
    if (is_joined(matrix) || (cells > 0 && cells + more > kMostCells)) continue;
    cells += more;
    kept.push_back(&matrix);
  }
  return parallel_map(kept.size(),
                      [&](size_t i) { return sample_values(kept[i]->name, store.matrix(kept[i]->blob)); });
}

}  // namespace genelace
