// genelace pathways infer: signed, directed models of deletion experiments.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/pathways.h"

namespace genelace {
namespace {

void report_accuracy(std::string_view what, const CrossValidation& validation, Progress& progress) {
  if (validation.cases == 0) return;
  std::vector<std::string> figures;
  figures.reserve(validation.predictors.size());
  for (const auto& [name, accuracy] : validation.predictors) {
    figures.push_back(fmt::format("{} {:.0f}%", name, 100 * accuracy));
  }
  progress.note(fmt::format("cross-validated on {} {}: {}", validation.cases, what, join(figures, "; ")));
}

void summarise(const PathwayInference& inference, Progress& progress) {
  const PathwayStudy& study = inference.study;
  const Coverage coverage = study.coverage();
  progress.note(fmt::format(
      "{} paths reach {} effects through {} edges, and explain {} ({:.1f}% of all {} effects)",
      study.model.paths.size(), coverage.effects_with_paths, coverage.edges_on_paths,
      coverage.effects_explained, 100.0 * coverage.effects_explained / coverage.effects, coverage.effects));
  progress.note(
      fmt::format("edges: {} determined, {} uncertain, {} ambiguous in {} independent models, {} conflicting",
                  coverage.by_status[0], coverage.by_status[3], coverage.by_status[1],
                  study.model.model_count() - 1, coverage.by_status[2]));
  if (const ChanceBaseline& chance = inference.chance; chance.permutations > 0) {
    progress.note(fmt::format(
        "with the changed genes shuffled, paths explain {:.0f} effects and fix the signs of {:.0f} edges (P "
        "= {:.2f}): {}",
        chance.effects, chance.determined_edges, chance.p_value,
        chance.p_value <= 0.05 ? "the real data explain more than chance"
                               : "the real data explain no more than chance, so do not trust these paths"));
  }
  const Solution& solution = inference.solution;
  progress.note(fmt::format(
      "log score {:.2f}: {}{}", solution.score,
      solution.bound <= solution.score
          ? "proven optimal"
          : fmt::format("at most {:.1f}% below the optimum", 100 * (1 - solution.score / solution.bound)),
      solution.exact ? "" : "; a tie that was not found could reopen a determined edge"));
  report_accuracy("directions of effects", inference.signs.effects, progress);
  report_accuracy("signs of binding edges", inference.signs.edges, progress);
  if (!coverage.untouched_factors.empty()) {
    progress.note(fmt::format("no experiment has touched {} factors, such as {}",
                              coverage.untouched_factors.size(),
                              display_names(coverage.untouched_factors, study.genes)));
  }
}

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
