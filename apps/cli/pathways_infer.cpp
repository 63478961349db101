// genelace pathways infer: signed, directed models of deletion experiments.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/pathways.h"

namespace genelace {
namespace {

class InferCommand : public Command {
 public:
  std::string name() const override { return "pathways infer"; }
  std::string summary() const override { return "Explain deletion profiles by signed physical paths"; }

  std::vector<Option> options() override {
    return {
        project_argument(project_),
        {"-o,--output", "DIR", &folder_, "The result folder to write", true},
        {"--method", "NAME", &options_.method, "max-product is the paper's", false, {"exact", "max-product"}},
        {"--previous", "DIR", &previous_, "An earlier result: list the edges that have changed since"},
        {.flags = "--permutations",
         .value_name = "N",
         .target = &options_.permutations,
         .help = "Shuffled copies of the data to compare with; 0 for none",
         .most = 10'000},
        seed_option(options_.seed)};
  }

  void run(Progress& progress) const override {
    const Project project = read_project(project_);
    require_replaceable(folder_, ResultKind::kPathways);
    protect_inputs(files_of(project), folder_, ResultKind::kPathways);
    const auto previous = previous_.empty() ? std::nullopt : std::optional(read_pathway_folder(previous_));
    const PathwayInference inference = infer_pathways(project, options_, progress);
    const auto changes = previous ? std::optional(compare_studies(*previous, inference.study)) : std::nullopt;
    write_pathway_folder(folder_, inference, changes);
    summarise(inference, progress);
    if (!changes) return;
    const auto count = [&](EdgeChange change) {
      return std::ranges::count(*changes, change, &ChangedEdge::change);
    };
    progress.note(fmt::format(
        "since {}: {} edges settled, {} flipped, {} removed, {} reopened, {} added (see changes.tsv)",
        previous_, count(EdgeChange::kSettled), count(EdgeChange::kFlipped), count(EdgeChange::kRemoved),
        count(EdgeChange::kReopened), count(EdgeChange::kAdded)));
  }

 private:
  std::string project_;
  std::string folder_;
  std::string previous_;
  InferenceOptions options_;
};

}  // namespace

std::unique_ptr<Command> pathways_infer_command() { return std::make_unique<InferCommand>(); }

}  // namespace genelace
