#include "network/build/data_sets.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/parallel.h"
#include "network/build/circularity.h"

namespace genelace {
namespace {

/// More arrays than this are joined in several runs, which bounds memory.
constexpr size_t kMaxJoinedArrays = 2000;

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

Calibrator::Calibrator(const Study& study, const Reference& training, uint64_t seed, StageStore& store)
    : study_(&study),
      training_(&training),
      no_labels_({}, training.gene_count()),
      seed_(seed),
      store_(&store) {
  store.begin(study, training, seed);
}

DataSet Calibrator::calibrate_arrays(const ArrayGroup& group) const {
  return calibrate_coexpression(group, guide(), study_->cross_hybridising, seed_);
}

Calibrated Calibrator::calibrate(size_t source) const {
  return store_->calibrated(*study_, source, [&](const Source& own) {
    Evidence evidence = own.evidence(study_->known, *training_, false);
    Calibrated output;
    for (RawSet& set : evidence.sets) output.sets.push_back(calibrate_set(std::move(set), guide(), seed_));
    for (const ArrayGroup& group : evidence.arrays) {
      const DataSet& set = output.sets.emplace_back(calibrate_arrays(group));
      if (set.calibration.verdict != Verdict::kRejected) {
        output.arrays.push_back(store_->keep_arrays(group.channel, group.log_ratios));
      }
    }
    return output;
  });
}

DataSet Calibrator::calibrate_joined(const std::string& name, std::span<const StoredArrays> groups) const {
  return store_->joined(name, groups, [&] {
    const auto load = [&](size_t i) { return store_->arrays(groups[i]); };
    const ArrayGroup joined{name, groups[0].channel,
                            join_arrays(parallel_map(groups.size(), load), study_->genes.size())};
    return calibrate_arrays(joined);
  });
}

std::vector<DataSet> Calibrator::calibrate_all(Progress& progress) const {
  progress.stage("Scoring data sets", study_->sources.size());
  std::vector<DataSet> sets;
  std::set<std::string> blobs;
  std::map<std::string, std::vector<StoredArrays>> arrays_of_channel;
  for (Calibrated& output : parallel_map(study_->sources.size(), [&](size_t i) {
         Calibrated calibrated = calibrate(i);
         progress.step();
         return calibrated;
       })) {
    std::ranges::move(output.sets, std::back_inserter(sets));
    for (const StoredArrays& group : output.arrays) {
      if (blobs.insert(group.blob).second) arrays_of_channel[group.channel].push_back(group);
    }
  }
  reject_copies(sets);
  reject_circular(sets, study_->known, study_->genes.size());
  for (const auto& [channel, groups] : arrays_of_channel) {
    const auto runs = runs_to_join(groups);
    progress.stage("Joining expression sets", runs.size());
    for (size_t i = 0; i < runs.size(); ++i) {
      sets.push_back(
          calibrate_joined(joined_set_name(channel) + (i == 0 ? "" : '/' + std::to_string(i + 1)), runs[i]));
      progress.step();
    }
  }
  (is_too_small_to_fit(*training_) ? score_by_ranks : borrow_calibrations)(
      sets, *training_, [&](const LinkList& links) { return store_->keep_links(links); });
  return sets;
}

}  // namespace genelace
