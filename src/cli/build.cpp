// genelace build: from a project file to a result folder.
#include <fmt/core.h>

#include "cli/command.h"
#include "core/error.h"
#include "project/methods.h"
#include "project/pipeline.h"
#include "result/layout.h"
#include "result/model_file.h"
#include "result/write_result.h"

namespace genelace {
namespace {

void summarise(const Build& build, const std::string& folder, Progress& progress) {
  const auto& links = build.network.links;
  const auto used = std::ranges::count_if(build.sets, [](const DataSet& set) { return !set.links.empty(); });
  progress.note(fmt::format("{}: {} links among {} of {} genes, from {} of {} data sets", folder,
                            links.size(), genes_covered(links, build.genes.size()), build.genes.size(), used,
                            build.sets.size()));
  if (const auto& accuracy = build.accuracy) {
    progress.note(fmt::format(
        "average precision on {} genes not trained on: {:.3f} (95% interval {:.3f} to {:.3f}; chance {:.3f})",
        accuracy->genes, accuracy->average_precision, accuracy->interval.low, accuracy->interval.high,
        accuracy->chance));
  } else if (build.network.probabilities.empty()) {
    progress.note(
        "with too few annotations to test it on, the network has no stated accuracy and no probabilities");
  }
}

class BuildCommand : public Command {
 public:
  std::string name() const override { return "build"; }
  std::string summary() const override { return "Build a network from a project's data"; }

  std::vector<Option> options() override {
    return {
        project_argument(project_),
        {"-o,--output", "DIR", &folder_, "The result folder to write", true},
        {"--method", "NAME", &method_, "How to merge the evidence", false, build_methods()},
        {"--hold-out", "FILE", &hold_out_, "Genes whose annotations no step may see"},
        {"--without", "PART", &without_, "Parts of the learned model to switch off", false, learned_parts()},
        seed_option(seed_)};
  }

  void run(Progress& progress) const override {
    if (!without_.empty() && method_ != "learned") {
      throw UsageError("--without applies only to the learned method");
    }
    const Project project = read_project(project_);
    require_replaceable(folder_, ResultKind::kNetwork);
    std::error_code absent;
    if (method_ == "magic" && project.magic.has("model") &&
        std::filesystem::equivalent(project.magic.path("model"), Path(folder_) / result_file::kBayesNet,
                                    absent)) {
      project.magic.fail("model",
                         "this build would replace its own model; copy that file out of the result folder");
    }
    const Build build = build_network(project, {method_, hold_out_, without_, seed_}, progress);
    progress.stage("Writing", 0);
    write_result(build, folder_);
    summarise(build, folder_, progress);
  }

 private:
  std::string project_;
  std::string folder_;
  std::string method_ = build_methods().front();
  std::string hold_out_;
  std::vector<std::string> without_;
  size_t seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> build_command() { return std::make_unique<BuildCommand>(); }

}  // namespace genelace
