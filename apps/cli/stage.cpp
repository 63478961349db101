// genelace stage: one job of a workflow.
#include <memory>

#include "cli/build_options.h"
#include "genelace/project.h"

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
    run_stage(read_project(arguments_.project), arguments_.checked(), data_set_,
              cache_.empty() ? default_cache_folder() : Path(cache_), progress);
  }

 private:
  BuildArguments arguments_;
  std::string data_set_;
  std::string cache_;
};

}  // namespace

std::unique_ptr<Command> stage_command() { return std::make_unique<StageCommand>(); }

}  // namespace genelace
