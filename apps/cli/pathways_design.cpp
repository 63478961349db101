// genelace pathways design: the deletions that would settle most.

#include <memory>

#include "cli/candidate_settings.h"
#include "cli/command.h"
#include "genelace/pathways.h"

namespace genelace {
namespace {

class DesignCommand : public Command {
 public:
  std::string name() const override { return "pathways design"; }
  std::string summary() const override { return "Rank deletions by what they would settle"; }

  std::vector<Option> options() override {
    return {pathways_argument(source_),
            {"--batch", "N", &batch_, "Choose this many, each given the earlier ones"},
            {"--by", "NAME", &by_, "Rank by information, or by edges settled", false, {"bits", "edges"}},
            candidates_.only_option(),
            candidates_.essential_option(),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const PathwayStudy study = open_pathways(source_, progress);
    write_table(output_, [&](TableWriter& out) {
      answer_design(out, study, candidates_, batch_,
                    by_ == "edges" ? Strategy::kEdges : Strategy::kInformation, progress);
    });
  }

 private:
  std::string source_;
  size_t batch_ = 0;
  std::string by_ = "bits";
  CandidateSettings candidates_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> pathways_design_command() { return std::make_unique<DesignCommand>(); }

}  // namespace genelace
