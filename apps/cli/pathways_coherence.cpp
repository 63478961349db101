// genelace pathways coherence: did a set of genes move together?

#include <memory>

#include "cli/command.h"
#include "genelace/pathways.h"
#include "genelace/questions.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

class CoherenceCommand : public Command {
 public:
  std::string name() const override { return "pathways coherence"; }
  std::string summary() const override {
    return "Test whether a set of genes moved together in an experiment";
  }

  std::vector<Option> options() override {
    return {
        pathways_argument(source_),
        {"--genes", "GENES", &question_.genes, "The set: a file, or names with commas between", true},
        {"--experiment", "NAME", &question_.experiment, "A profile's name, or a deleted gene (default: all)"},
        {"--reproduced-in", "GENE", &question_.reproduced_in,
         "Keep the genes that moved alike in this deletion's repeats"},
        {.flags = "--draws",
         .value_name = "N",
         .target = &question_.draws,
         .help = "Random sets to compare with",
         .least = 1,
         .most = 1e8},
        seed_option(question_.seed),
        output_option(output_)};
  }

  void run(Progress& progress) const override {
    const PathwayStudy study = open_pathways(source_, progress);
    write_table(output_, [&](TableWriter& out) { answer_coherence(out, study, question_, progress); });
  }

 private:
  std::string source_;
  CoherenceQuestion question_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> pathways_coherence_command() { return std::make_unique<CoherenceCommand>(); }

}  // namespace genelace
