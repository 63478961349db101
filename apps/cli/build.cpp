// genelace build: from a project file to a result folder.
#include <memory>

#include "cli/build_options.h"
#include "cli/heap.h"
#include "genelace/common.h"
#include "genelace/project.h"

namespace genelace {
namespace {

class BuildCommand : public Command {
 public:
  std::string name() const override { return "build"; }
  std::string summary() const override { return "Build a network from a project's data"; }

  std::vector<Option> options() override {
    return arguments_.options(
        {{"-o,--output", "DIR", &folder_, "The result folder to write", true},
         cache_option(cache_),
         {.flags = "--no-cache", .target = &no_cache_, .help = "Neither use nor keep finished stages"}});
  }

  void run(Progress& progress) const override {
    if (no_cache_ && !cache_.empty()) throw UsageError("give --cache or --no-cache, not both");
    const BuildRequest& options = arguments_.checked();
    const Path cache = cache_.empty() && !no_cache_ ? default_cache_folder() : Path(cache_);
    keep_freed_memory();
    build_result(read_project(arguments_.project), options, folder_, cache, progress);
  }

 private:
  BuildArguments arguments_;
  std::string folder_;
  std::string cache_;
  bool no_cache_ = false;
};

}  // namespace

std::unique_ptr<Command> build_command() { return std::make_unique<BuildCommand>(); }

}  // namespace genelace
