// genelace evaluate: any network against standards.
#include <memory>

#include "cli/command.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

class EvaluateCommand : public Command {
 public:
  std::string name() const override { return "evaluate"; }
  std::string summary() const override { return "Measure any network against sets of related genes"; }

  std::vector<Option> options() override {
    return {
        {.flags = "NETWORK",
         .target = &networks_,
         .help = "Edge lists or result folders; later ones are compared with the first",
         .required = true},
        {"--standard", "FILE", &standards_, "Genes that belong together, as a GMT file or a list of pairs"},
        {.flags = "--with-training-genes",
         .target = &with_training_genes_,
         .help = "Judge a result even by the annotations that it was trained on"},
        {"--ontology", "OBO", &ontology_,
         "With --annotations: judge by the ancestor rule of the MAGIC paper"},
        {"--annotations", "GAF", &annotations_, "The annotations for that rule"},
        {"--depth", "N", &depth_, "The shallowest ancestors that count, the root being 0"},
        {.flags = "--mask-share",
         .value_name = "X",
         .target = &mask_share_,
         .help = "Masks terms that supply more of the direct pairs; 1 masks none",
         .least = 0.001,
         .most = 1},
        {"--table", "NAME", &table_, "What to show", false, {"summary", "curve", "sets", "calibration"}},
        {"--genes", "FILE", &genes_, "Judge only pairs of these genes, such as those held out"},
        {"--names", "FILE", &names_, "Gene names and aliases, which also limit the genes"},
        {"--score", "COLUMN", &score_, "The column to rank by; highest first, except for P-values and ranks"},
        {"--essential", "FILE", &essential_, "Essential genes, for the centrality test"},
        {.flags = "--step",
         .value_name = "N",
         .target = &step_,
         .help = "Labelled links between the curve's points",
         .least = 1},
        seed_option(seed_),
        output_option(output_)};
  }

  void run(Progress& progress) const override {
    if (ontology_.empty() != annotations_.empty() || (standards_.empty() && ontology_.empty())) {
      throw UsageError("give --standard, or --ontology with --annotations");
    }
    const EvaluationInputs inputs = read_evaluation_inputs({{networks_.begin(), networks_.end()},
                                                            {standards_.begin(), standards_.end()},
                                                            names_,
                                                            genes_,
                                                            essential_,
                                                            score_,
                                                            ontology_,
                                                            annotations_,
                                                            depth_,
                                                            mask_share_,
                                                            with_training_genes_},
                                                           progress);
    write_table(output_, [&](TableWriter& out) { write_evaluation(inputs, table_, step_, seed_, out); });
  }

 private:
  std::vector<std::string> networks_;
  bool with_training_genes_ = false;
  std::vector<std::string> standards_;
  std::string table_ = "summary";
  std::string genes_;
  std::string names_;
  std::string score_;
  std::string essential_;
  std::string ontology_;
  std::string annotations_;
  size_t depth_ = EvaluationFiles().depth;
  double mask_share_ = EvaluationFiles().mask_share;
  size_t step_ = 1000;
  size_t seed_ = 1;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> evaluate_command() { return std::make_unique<EvaluateCommand>(); }

}  // namespace genelace
