#include "network/build/data_sets.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/parallel.h"
#include "math/correlation.h"
#include "network/build/circularity.h"
#include "network/build/kept_profiles.h"
#include "network/evidence/whitening.h"

namespace genelace {
namespace {

/// For Pearson's correlation, more arrays than this are joined in several runs, which bounds memory.
constexpr size_t kMaxJoinedArrays = 2000;

std::vector<std::vector<StoredArrays>> runs_to_join(const std::vector<StoredArrays>& groups,
                                                    size_t most_arrays) {
  std::vector<std::vector<StoredArrays>> runs;
  size_t width = 0;
  for (const StoredArrays& group : groups) {
    width += group.width;
    if (runs.empty() || width > most_arrays) {
      runs.emplace_back();
      width = group.width;
    }
    runs.back().push_back(group);
  }
  std::erase_if(runs, [](const auto& run) { return run.size() == 1; });
  return runs;
}

void append(Calibrated& all, Calibrated more) {
  std::ranges::move(more.sets, std::back_inserter(all.sets));
  std::ranges::move(more.arrays, std::back_inserter(all.arrays));
  std::ranges::move(more.groups, std::back_inserter(all.groups));
}

/// Forgets the matrices and groups of rejected sets, and any second copy of a matrix.
void drop_rejected(Calibrated& all) {
  std::set<std::string> rejected;
  for (const DataSet& set : all.sets) {
    if (set.calibration.verdict == Verdict::kRejected) rejected.insert(set.name);
  }
  std::set<std::string> blobs;
  std::erase_if(all.arrays, [&](const StoredArrays& group) {
    return rejected.contains(group.name) || !blobs.insert(group.blob).second;
  });
  std::erase_if(all.groups, [&](const StoredGroups& groups) { return rejected.contains(groups.name); });
}

}  // namespace

Calibrator::Calibrator(const Study& study, const Reference& training, const BuildOptions& options,
                       StageStore& store)
    : study_(&study),
      training_(&training),
      no_labels_({}, training.gene_count()),
      options_(&options),
      store_(&store) {
  store.begin(study, training, options);
}

DataSet Calibrator::calibrate_rows(const std::string& name, const std::string& channel, const Dense& rows,
                                   size_t samples) const {
  RawSet set{.name = name,
             .channel = channel,
             .pairs = score_nearest(rows),
             .parameters = {{"arrays", samples}},
             .kind = "expression"};
  set.parameters[kBeyondChance] = share_beyond_chance(rows, set.pairs);
  std::erase_if(set.pairs, [&](const ScoredPair& pair) {
    return find_pair(study_->cross_hybridising, pair) != nullptr;
  });
  return calibrate_set(std::move(set), guide(), options_->seed);
}

DataSet Calibrator::calibrate_arrays(const ArrayGroup& group) const {
  const Matrix& matrix = group.log_ratios;
  if (matrix.width() < CorrelationOptions().min_shared) {
    return {group.name, group.channel, {.verdict = Verdict::kRejected, .reason = "fewer than 5 arrays"}};
  }
  if (follows_a_paper(options_->method)) {
    return calibrate_coexpression(group, guide(), study_->cross_hybridising, options_->seed);
  }
  return calibrate_rows(group.name, group.channel, unit_rows(matrix, study_->genes.size(), true),
                        matrix.width());
}

Calibrated Calibrator::calibrate(size_t source) const {
  return store_->calibrated(*study_, source, [&](const Source& own) {
    Evidence evidence = own.evidence(study_->known, *training_, options_->method);
    Calibrated output;
    for (RawSet& set : evidence.sets) {
      output.sets.push_back(calibrate_set(std::move(set), guide(), options_->seed));
    }
    for (const ArrayGroup& group : evidence.arrays) {
      output.sets.push_back(calibrate_arrays(group));
      output.arrays.push_back(
          {group.name, group.channel, group.log_ratios.width(), true, store_->keep_matrix(group.log_ratios)});
    }
    if (follows_a_paper(options_->method)) return output;
    for (const auto& [set, rows] : evidence.profiles) {
      output.arrays.push_back({set.name, set.channel, rows.width(), false, store_->keep_matrix(rows)});
    }
    for (const auto& [set, groups, are_papers] : evidence.groups) {
      std::vector<GeneList>& lists =
          output.groups.emplace_back(StoredGroups{set.name, set.channel, are_papers, member_lists(groups)})
              .groups;
      std::ranges::sort(lists);  // However the file ordered them.
    }
    return output;
  });
}

Calibrated Calibrator::calibrate_joined(const std::string& name, std::span<const StoredArrays> groups) const {
  return store_->joined(name, groups, [&]() -> Calibrated {
    const std::string& channel = groups[0].channel;
    const size_t gene_count = study_->genes.size();
    if (follows_a_paper(options_->method)) {
      const auto load = [&](size_t i) { return store_->matrix(groups[i].blob); };
      return {
          {calibrate_arrays({name, channel, join_arrays(parallel_map(groups.size(), load), gene_count)})}};
    }
    size_t samples = 0;
    for (const StoredArrays& group : groups) samples += group.width;
    Dense rows = joined_rows(groups, gene_count, *store_);
    DataSet set = calibrate_rows(name, channel, rows, samples);
    const Matrix kept{all_genes(gene_count), std::vector<std::string>(rows.width), std::move(rows.values)};
    return {{std::move(set)}, {{name, channel, kept.width(), false, store_->keep_matrix(kept)}}};
  });
}

Calibrated Calibrator::calibrate_all(Progress& progress) const {
  progress.stage("Scoring data sets", study_->sources.size());
  Calibrated all;
  for (Calibrated& output : parallel_map(study_->sources.size(), [&](size_t i) {
         Calibrated calibrated = calibrate(i);
         progress.step();
         return calibrated;
       })) {
    append(all, std::move(output));
  }
  reject_copies(all.sets);
  reject_circular(all.sets, study_->known, study_->genes.size());
  drop_rejected(all);

  std::map<std::string, std::vector<StoredArrays>> arrays_of_channel;
  for (const StoredArrays& group : all.arrays) {
    if (group.is_expression) arrays_of_channel[group.channel].push_back(group);
  }
  for (const auto& [channel, groups] : arrays_of_channel) {
    const auto runs = runs_to_join(groups, follows_a_paper(options_->method) ? kMaxJoinedArrays : SIZE_MAX);
    progress.stage("Joining expression sets", runs.size());
    for (size_t i = 0; i < runs.size(); ++i) {
      append(all, calibrate_joined(joined_set_name(channel) + (i == 0 ? "" : '/' + std::to_string(i + 1)),
                                   runs[i]));
      progress.step();
    }
  }
  (is_too_small_to_fit(*training_) ? score_by_ranks : borrow_calibrations)(
      all.sets, *training_, [&](const LinkList& links) { return store_->keep_links(links); });
  return all;
}

}  // namespace genelace
