// genelace pathways simulate: learning curves for ways of choosing experiments.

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
    const PathwayStudy study = open_pathways(source_, progress);
    TableWriter out(output_);
    const LearningCurves curves = answer_learning_curves(out, designer_of(study, candidates_, progress),
                                                         experiments_, repeats_, seed_, progress);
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
