// genelace evaluate: any network against standards.
#include <cmath>
#include <memory>

#include "cli/command.h"
#include "core/error.h"
#include "core/matrix.h"
#include "formats/text/table_writer.h"
#include "network/evaluate/diagnostics.h"
#include "project/load/evaluation_inputs.h"

namespace genelace {
namespace {

void write_summary(const EvaluationInputs& inputs, uint64_t seed, TableWriter& out) {
  const auto count = [&](const std::string& standard, const char* measure, size_t value) {
    out.row(standard, measure, value, "", "");
  };
  const auto figure = [&](const std::string& standard, const char* measure, double value,
                          Interval interval = {kMissing, kMissing}) {
    if (!std::isnan(value)) {
      out.row(standard, measure, Fixed{value}, Fixed{interval.low}, Fixed{interval.high});
    }
  };
  out.row("standard", "measure", "value", "low", "high");
  count("", "links", inputs.links.size());
  count("", "genes", genes_covered(inputs.links, inputs.genes.size()));
  if (!inputs.essential.empty()) {
    figure("", "essentiality_spearman", essentiality_correlation(inputs.links, inputs.essential));
  }
  for (const auto& [name, standard] : inputs.standards) {
    const auto ranking = label_links(inputs.links, standard);
    const CurvePoint whole = precision_recall_curve(ranking, standard, ranking.size()).back();
    count(name, "genes", standard.annotated_genes().size());
    count(name, "labelled_links", whole.links);
    figure(name, "average_precision", average_precision(ranking, standard),
           average_precision_interval(ranking, standard, seed));
    figure(name, "chance", standard.prior());
    figure(name, "degree_only", degree_only_precision(inputs.links, standard));
    figure(name, "precision", whole.precision);
    figure(name, "link_recall", whole.link_recall);
    figure(name, "gene_recall", whole.gene_recall);
    figure(name, "largest_set_share", score_sets(ranking, standard).front().share);
    figure(name, "calibration_gap",
           calibration_gap(probability_bands(label_links(inputs.probabilities, standard))));
  }
}

void write_curves(const EvaluationInputs& inputs, size_t step, TableWriter& out) {
  out.row("standard", "labelled_links", "score", "precision", "link_recall", "gene_recall");
  for (const auto& [name, standard] : inputs.standards) {
    for (const CurvePoint& point :
         precision_recall_curve(label_links(inputs.links, standard), standard, step)) {
      out.row(name, point.links, Significant{point.score}, Fixed{point.precision}, Fixed{point.link_recall},
              Fixed{point.gene_recall});
    }
  }
}

void write_sets(const EvaluationInputs& inputs, TableWriter& out) {
  out.row("standard", "set", "name", "genes", "true_positives", "share", "average_precision", "chance");
  for (const auto& [name, standard] : inputs.standards) {
    for (const SetScore& score : score_sets(label_links(inputs.links, standard), standard)) {
      const GeneSet& set = standard.sets()[score.set];
      out.row(name, set.id, set.name, set.genes.size(), score.true_positives, Fixed{score.share},
              Fixed{score.average_precision}, Fixed{score.chance});
    }
  }
}

void write_calibration(const EvaluationInputs& inputs, TableWriter& out) {
  if (inputs.probabilities.empty()) throw Error("the network has no column named probability");
  out.row("standard", "from", "links", "stated", "observed");
  for (const auto& [name, standard] : inputs.standards) {
    for (const ProbabilityBand& band : probability_bands(label_links(inputs.probabilities, standard))) {
      out.row(name, Fixed{band.low, 1}, band.links, Fixed{band.stated}, Fixed{band.observed});
    }
  }
}

class EvaluateCommand : public Command {
 public:
  std::string name() const override { return "evaluate"; }
  std::string summary() const override { return "Measure any network against sets of related genes"; }

  std::vector<Option> options() override {
    return {
        {.flags = "NETWORK",
         .target = &network_,
         .help = "An edge list or a result folder",
         .required = true},
        {"--standard", "GMT", &standards_, "Sets of genes that belong together"},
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
    const EvaluationInputs inputs = read_evaluation_inputs({network_,
                                                            {standards_.begin(), standards_.end()},
                                                            names_,
                                                            genes_,
                                                            essential_,
                                                            score_,
                                                            ontology_,
                                                            annotations_,
                                                            depth_,
                                                            mask_share_},
                                                           progress);
    TableWriter out(output_);
    if (table_ == "summary") write_summary(inputs, seed_, out);
    if (table_ == "curve") write_curves(inputs, step_, out);
    if (table_ == "sets") write_sets(inputs, out);
    if (table_ == "calibration") write_calibration(inputs, out);
    out.commit();
  }

 private:
  std::string network_;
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
