// genelace pathways simulate: learning curves for ways of choosing experiments.
#include <fmt/format.h>

#include <memory>

#include "cli/candidate_settings.h"
#include "cli/command.h"
#include "genelace/pathways.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

class LearningCommand : public Command {
 public:
  std::string name() const override { return "pathways simulate"; }
  std::string summary() const override {
    return "Compare choosing deletions by information, by hubs and by chance";
  }

  std::vector<Option> options() override {
    return {pathways_argument(source_),
            {.flags = "--experiments",
             .value_name = "N",
             .target = &experiments_,
             .help = "Deletions in each run",
             .least = 1,
             .most = 100'000},
            {.flags = "--repeats",
             .value_name = "N",
             .target = &repeats_,
             .help = "Runs to average",
             .least = 1,
             .most = 10'000},
            candidates_.only_option(),
            candidates_.essential_option(),
            seed_option(seed_),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    PathwayStudy study = open_pathways(source_, progress);
    const Designer designer = candidates_.designer(study, progress);
    progress.stage("Simulating", 0);
    const LearningCurves curves = designer.learning_curves(experiments_, repeats_, seed_);
    const auto halved = [&](const std::vector<double>& curve, double end) {
      const auto count = experiments_to_reach(curve, (curve[0] + end) / 2);
      return count ? std::to_string(*count) : fmt::format("over {}", experiments_);
    };
    const auto report = [&](const std::string& what, double end) {
      progress.note(fmt::format(
          "experiments to settle half of {}: information {}, hubs {}, chance {}, most edges {}", what,
          halved(curves[0], end), halved(curves[1], end), halved(curves[2], end), halved(curves[3], end)));
    };
    report(fmt::format("the {} open edges", designer.open_edges()), 0);
    const size_t within_reach = designer.edges_within_reach();
    report(fmt::format("the {} that all candidates together would settle", within_reach),
           designer.open_edges() - within_reach);

    TableWriter out(output_);
    out.row("experiments", "information", "hubs", "chance", "most_edges");
    for (size_t i = 0; i <= experiments_; ++i) {
      out.row(i, Fixed{curves[0][i], 2}, Fixed{curves[1][i], 2}, Fixed{curves[2][i], 2},
              Fixed{curves[3][i], 2});
    }
    out.commit();
    if (add_learning_curves(source_, curves)) progress.note("the curves are now in the result's report.html");
  }

 private:
  std::string source_;
  size_t experiments_ = 100;
  size_t repeats_ = 100;
  CandidateSettings candidates_;
  size_t seed_ = 1;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> pathways_simulate_command() { return std::make_unique<LearningCommand>(); }

}  // namespace genelace
