// genelace stage: one job of a workflow.
#include <algorithm>
#include <memory>

#include "cli/build_options.h"
#include "core/error.h"
#include "project/load/evidence_kinds.h"

namespace genelace {
namespace {

class StageCommand : public Command {
 public:
  std::string name() const override { return "stage"; }
  std::string summary() const override {
    return "Put one stage of a build in the cache, as a workflow's jobs do";
  }

  std::vector<Option> options() override {
    return arguments_.options(
        {{"--data-set", "NAME", &data_set_, "The one to score (default: only what all of them need)"},
         cache_option(cache_)});
  }

  void run(Progress& progress) const override {
    const Project project = read_project(arguments_.project);
    const std::vector<EvidenceSource> sources = evidence_sources(project);
    const auto source = std::ranges::find(sources, data_set_, &EvidenceSource::name);
    if (!data_set_.empty() && source == sources.end()) {
      throw Error(project.file,
                  "there is no data set " + in_quotes(data_set_) + "; write the workflow again");
    }
    Stages stages(cache_.empty() ? default_cache_folder() : Path(cache_));
    Pipeline pipeline(project, sources, arguments_.checked(), stages, progress);
    if (source != sources.end()) pipeline.run_stage(source - sources.begin());
  }

 private:
  BuildArguments arguments_;
  std::string data_set_;
  std::string cache_;
};

}  // namespace

std::unique_ptr<Command> stage_command() { return std::make_unique<StageCommand>(); }

}  // namespace genelace
