#include "project/stages/build_result.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "core/error.h"
#include "project/load/evidence_kinds.h"
#include "project/setup/downloads.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"
#include "store/network/build_summary.h"
#include "store/network/write_result.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;
constexpr size_t kCacheBytes = size_t{10} << 30U;

/// Keeps the notes, so that a cached result can say what its build said.
class Recorder : public Progress {
 public:
  explicit Recorder(Progress& progress) : progress_(&progress) {}
  void stage(std::string_view name, size_t steps) override { progress_->stage(name, steps); }
  void step() override { progress_->step(); }
  void note(std::string_view message) override {
    const std::scoped_lock lock(mutex_);
    progress_->note(notes.emplace_back(message));
  }

  std::vector<std::string> notes;

 private:
  Progress* progress_;
  std::mutex mutex_;
};

Fingerprint fingerprint_of(const Project& project, std::span<const EvidenceSource> sources,
                           const BuildRequest& options) {
  Fingerprint whole(Stage::kResult);
  whole.add(options.method).add(join(options.without, " ")).add(std::to_string(options.seed));
  if (!options.hold_out.empty()) whole.add_file(options.hold_out);
  whole.add(options.held_out_names);
  whole.add(project.genes)
      .add(project.reference)
      .add(project.network)
      .add(project.magic, options.method == "magic" ? "" : "model");
  for (const EvidenceSource& source : sources) whole.add(source);
  return whole;
}

void require_cache_outside(const Path& folder, const Path& cache_folder) {
  const Path inside = cache_folder.empty()
                          ? ""
                          : fs::weakly_canonical(fs::absolute(cache_folder))
                                .lexically_relative(fs::weakly_canonical(fs::absolute(folder / ".")));
  if (!inside.empty() && *inside.begin() != "..") {
    throw UsageError("the cache cannot be inside the result folder, which each build replaces");
  }
}

void restore(const StageOutput& result, const Cache& cache, const Path& folder) {
  const auto is_in_place = [&](std::string_view name) {
    const auto file = result.files.find(std::string(name));
    return file == result.files.end()
               ? !fs::exists(folder / name)
               : fs::is_regular_file(folder / name) && file_checksum(folder / name) == file->second;
  };
  if (std::ranges::all_of(result_file::kAll, is_in_place)) return;
  StagedFolder staged(folder);
  for (const auto& [name, blob] : result.files) {
    OutputFile out(staged / name);
    read_pieces(cache.blob_path(blob), [&](std::string_view piece) { out.write(piece); });
    out.commit();
  }
  staged.commit(result_file::kAll);
}

void build_afresh(const Project& project, std::span<const EvidenceSource> sources,
                  const BuildRequest& options, const Path& folder, Stages& stages,
                  const std::optional<Fingerprint>& fingerprint, Progress& progress) {
  Recorder recorder(progress);
  const BuildRecord build = Pipeline(project, sources, options, stages, recorder).finish();
  progress.stage("Writing", 0);
  StagedFolder staged(folder);
  write_result(build, staged);
  summarise(build, recorder);
  if (stages.reused() > 0) {
    progress.note(fmt::format("{} of {} stages came from the cache", stages.reused(), stages.total()));
  }
  if (fingerprint && fingerprint->is_current()) {
    StageOutput result{.notes = std::move(recorder.notes)};
    for (const std::string_view name : result_file::kAll) {
      if (fs::exists(staged / name)) result.files[std::string(name)] = stages.cache().add_file(staged / name);
    }
    store_stage(stages.cache(), fingerprint->key(), result);
  }
  require_replaceable(folder, ResultKind::kNetwork);  // Much time may have passed.
  staged.commit(result_file::kAll);
}

}  // namespace

void build_result(const Project& project, const BuildRequest& options, const Path& folder,
                  const Path& cache_folder, Progress& progress) {
  require_replaceable(folder, ResultKind::kNetwork);
  require_cache_outside(folder, cache_folder);
  protect_inputs(files_of(project, options.hold_out), folder, ResultKind::kNetwork);
  note_missing_downloads(project, progress);
  const std::vector<EvidenceSource> sources = evidence_sources(project);
  Stages stages(cache_folder);
  const auto fingerprint =
      cache_folder.empty() ? std::nullopt : std::optional(fingerprint_of(project, sources, options));
  if (const auto cached = fingerprint ? load_stage(stages.cache(), fingerprint->key()) : std::nullopt) {
    restore(*cached, stages.cache(), folder);
    for (const std::string& note : cached->notes) progress.note(note);
    progress.note("nothing has changed, so the result came from the cache");
  } else {
    build_afresh(project, sources, options, folder, stages, fingerprint, progress);
  }
  stages.cache().prune(kCacheBytes);
  progress.note("wrote " + folder.string() + "; start with its report.html");
}

BuildRecord build_project(const Project& project, const BuildRequest& options, const Path& cache_folder,
                          Progress& progress) {
  note_missing_downloads(project, progress);
  const std::vector<EvidenceSource> sources = evidence_sources(project);
  Stages stages(cache_folder);
  BuildRecord build = Pipeline(project, sources, options, stages, progress).finish();
  summarise(build, progress);
  stages.cache().prune(kCacheBytes);
  return build;
}

void run_stage(const Project& project, const BuildRequest& options, const std::string& data_set,
               const Path& cache_folder, Progress& progress) {
  const std::vector<EvidenceSource> sources = evidence_sources(project);
  const auto source = std::ranges::find(sources, data_set, &EvidenceSource::name);
  if (!data_set.empty() && source == sources.end()) {
    throw Error(project.file, "there is no data set " + in_quotes(data_set) + "; write the workflow again");
  }
  Stages stages(cache_folder);
  Pipeline pipeline(project, sources, options, stages, progress);
  if (source != sources.end()) pipeline.run_stage(source - sources.begin());
}

}  // namespace genelace
