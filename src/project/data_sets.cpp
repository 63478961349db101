#include "project/data_sets.h"

#include <map>
#include <set>

#include "core/parallel.h"
#include "project/evidence_kinds.h"

namespace genelace {
namespace {

/// More arrays than this are joined in several runs, which bounds memory.
constexpr size_t kMaxJoinedArrays = 2000;

template <typename Value>
std::string_view bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

std::string context_of(const GeneIndex& genes, const Reference& reference,
                       const ScoredPairs& cross_hybridising, uint64_t seed) {
  Fingerprint context("context");
  context.add(genes);
  for (const GeneSet& set : reference.sets()) context.add(bytes_of(set.genes));
  return context.add(bytes_of(cross_hybridising)).add(std::to_string(seed)).key();
}

std::vector<std::vector<StoredArrays>> runs_to_join(const std::vector<StoredArrays>& groups) {
  std::vector<std::vector<StoredArrays>> runs;
  size_t width = 0;
  for (const StoredArrays& group : groups) {
    width += group.width;
    if (runs.empty() || width > kMaxJoinedArrays) {
      runs.emplace_back();
      width = group.width;
    }
    runs.back().push_back(group);
  }
  std::erase_if(runs, [](const auto& run) { return run.size() == 1; });
  return runs;
}

}  // namespace

Calibrator::Calibrator(const Reference& reference, const ScoredPairs& cross_hybridising, uint64_t seed,
                       Stages& stages, Inputs& inputs)
    : reference_(&reference),
      cross_hybridising_(&cross_hybridising),
      seed_(seed),
      stages_(&stages),
      inputs_(&inputs),
      context_(context_of(*inputs.genes(), reference, cross_hybridising, seed)) {}

StageOutput Calibrator::calibrate(const EvidenceSource& source) const {
  return stages_->run(Fingerprint("data set").add(context_).add(source), *inputs_, [&](Inputs& inputs) {
    Evidence evidence = load_evidence(source, inputs)(*inputs.genes());
    StageOutput output;
    for (RawSet& set : evidence.sets) {
      source.settle_direction(set, *reference_, inputs);
      output.sets.push_back(calibrate_set(std::move(set), *reference_, seed_));
    }
    for (const ArrayGroup& group : evidence.arrays) {
      const DataSet& set =
          output.sets.emplace_back(calibrate_coexpression(group, *reference_, *cross_hybridising_, seed_));
      if (set.calibration.verdict != Verdict::kRejected) {
        output.arrays.push_back(store_arrays(stages_->cache(), group.channel, group.log_ratios));
      }
    }
    return output;
  });
}

DataSet Calibrator::calibrate_joined(const std::string& name, std::span<const StoredArrays> groups) const {
  Fingerprint fingerprint("joined");
  fingerprint.add(context_).add(name);
  for (const StoredArrays& group : groups) fingerprint.add(group.blob);
  const auto work = [&](Inputs& inputs) {
    const auto load = [&](size_t i) { return load_arrays(stages_->cache(), groups[i]); };
    const ArrayGroup joined{name, groups[0].channel,
                            join_arrays(parallel_map(groups.size(), load), inputs.genes()->size())};
    return StageOutput{{calibrate_coexpression(joined, *reference_, *cross_hybridising_, seed_)}};
  };
  return stages_->run(fingerprint, *inputs_, work).sets[0];
}

std::vector<DataSet> Calibrator::calibrate_all(std::span<const EvidenceSource> sources,
                                               Progress& progress) const {
  progress.stage("Scoring data sets", sources.size());
  std::vector<DataSet> sets;
  std::set<std::string> blobs;
  std::map<std::string, std::vector<StoredArrays>> arrays_of_channel;
  for (StageOutput& output : parallel_map(sources.size(), [&](size_t i) {
         StageOutput calibrated = calibrate(sources[i]);
         progress.step();
         return calibrated;
       })) {
    std::ranges::move(output.sets, std::back_inserter(sets));
    for (const StoredArrays& group : output.arrays) {
      if (blobs.insert(group.blob).second) arrays_of_channel[group.channel].push_back(group);
    }
  }
  reject_copies(sets);
  for (const auto& [channel, groups] : arrays_of_channel) {
    const auto runs = runs_to_join(groups);
    progress.stage("Joining expression sets", runs.size());
    for (size_t i = 0; i < runs.size(); ++i) {
      sets.push_back(
          calibrate_joined(joined_set_name(channel) + (i == 0 ? "" : '/' + std::to_string(i + 1)), runs[i]));
      progress.step();
    }
  }
  borrow_calibrations(sets, inputs_->genes()->size(),
                      [&](const LinkList& links) { return store_links(stages_->cache(), links); });
  return sets;
}

}  // namespace genelace
