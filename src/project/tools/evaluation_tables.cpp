#include "project/tools/evaluation_tables.h"

#include <cmath>
#include "core/error.h"
#include "core/matrix.h"
#include "network/evaluate/diagnostics.h"

namespace genelace {
namespace {

/// The rows of one network.
class Summary {
 public:
  Summary(const JudgedNetwork& network, uint64_t seed, TableWriter& out)
      : network_(&network), seed_(seed), out_(&out) {}

  void count(const std::string& standard, const char* measure, size_t value) const {
    out_->row(standard, measure, value, "", "", network_->name);
  }

  void figure(const std::string& standard, const std::string& measure, double value,
              Interval interval = {kMissing, kMissing}) const {
    if (!std::isnan(value)) {
      out_->row(standard, measure, Fixed{value}, Fixed{interval.low}, Fixed{interval.high}, network_->name);
    }
  }

  void judge(const std::string& name, const Reference& standard) const {
    const auto ranking = label_links(network_->links, standard);
    const CurvePoint whole = precision_recall_curve(ranking, standard, ranking.size()).back();
    count(name, "genes", standard.annotated_genes().size());
    count(name, "labelled_links", whole.links);
    add_precision(name, "", ranking, standard);
    figure(name, "degree_only", degree_only_precision(network_->links, standard));
    figure(name, "precision", whole.precision);
    figure(name, "link_recall", whole.link_recall);
    figure(name, "gene_recall", whole.gene_recall);
    figure(name, "largest_set_share", score_sets(ranking, standard).front().share);
    figure(name, "calibration_gap",
           calibration_gap(probability_bands(label_links(network_->probabilities, standard))));
  }

  void judge_untrained(const std::string& name, const Reference& standard,
                       const std::vector<bool>& trained) const {
    const Reference untrained = standard.without(trained);
    const size_t left_out = standard.annotated_genes().size() - untrained.annotated_genes().size();
    if (left_out == 0) return;
    count(name, "training_genes", left_out);
    if (untrained.positives() > 0) {
      add_precision(name, "untrained_", label_links(network_->links, untrained), untrained);
    }
  }

  void compare(const std::string& name, const Reference& standard, const JudgedNetwork& first) const {
    const auto ranking = label_links(network_->links, standard);
    const auto baseline = label_links(first.links, standard);
    figure(name, "difference_from_first",
           average_precision(ranking, standard) - average_precision(baseline, standard),
           average_precision_interval(ranking, standard, seed_, baseline));
  }

 private:
  void add_precision(const std::string& name, const std::string& prefix,
                     std::span<const LabelledLink> ranking, const Reference& standard) const {
    figure(name, prefix + "average_precision", average_precision(ranking, standard),
           average_precision_interval(ranking, standard, seed_));
    figure(name, prefix + "chance", standard.prior());
  }

  const JudgedNetwork* network_;
  uint64_t seed_;
  TableWriter* out_;
};

void write_summary(const EvaluationInputs& inputs, uint64_t seed, TableWriter& out) {
  out.row("standard", "measure", "value", "low", "high", "network");
  for (const JudgedNetwork& network : inputs.networks) {
    const Summary summary(network, seed, out);
    summary.count("", "links", network.links.size());
    summary.count("", "genes", genes_covered(network.links, inputs.genes.size()));
    if (!inputs.essential.empty()) {
      summary.figure("", "essentiality_spearman", essentiality_correlation(network.links, inputs.essential));
    }
    for (const auto& [name, standard] : inputs.standards) {
      summary.judge(name, standard);
      summary.judge_untrained(name, standard, inputs.trained);
      if (&network != inputs.networks.data()) summary.compare(name, standard, inputs.networks[0]);
    }
  }
}

void write_curves(const EvaluationInputs& inputs, size_t step, TableWriter& out) {
  out.row("standard", "labelled_links", "score", "precision", "link_recall", "gene_recall", "network");
  for (const JudgedNetwork& network : inputs.networks) {
    for (const auto& [name, standard] : inputs.standards) {
      for (const CurvePoint& point :
           precision_recall_curve(label_links(network.links, standard), standard, step)) {
        out.row(name, point.links, Significant{point.score}, Fixed{point.precision}, Fixed{point.link_recall},
                Fixed{point.gene_recall}, network.name);
      }
    }
  }
}

void write_sets(const EvaluationInputs& inputs, TableWriter& out) {
  out.row("standard", "set", "name", "genes", "true_positives", "share", "average_precision", "chance",
          "network");
  for (const JudgedNetwork& network : inputs.networks) {
    for (const auto& [name, standard] : inputs.standards) {
      for (const SetScore& score : score_sets(label_links(network.links, standard), standard)) {
        const GeneSet& set = standard.sets()[score.set];
        out.row(name, set.id, set.name, set.genes.size(), score.true_positives, Fixed{score.share},
                Fixed{score.average_precision}, Fixed{score.chance}, network.name);
      }
    }
  }
}

void write_calibration(const EvaluationInputs& inputs, TableWriter& out) {
  out.row("standard", "from", "links", "stated", "observed", "network");
  for (const JudgedNetwork& network : inputs.networks) {
    if (network.probabilities.empty()) {
      throw Error(network.name, "the network has no column named probability");
    }
    for (const auto& [name, standard] : inputs.standards) {
      for (const ProbabilityBand& band : probability_bands(label_links(network.probabilities, standard))) {
        out.row(name, Fixed{band.low, 1}, band.links, Fixed{band.stated}, Fixed{band.observed}, network.name);
      }
    }
  }
}

}  // namespace

void write_evaluation(const EvaluationInputs& inputs, const std::string& table, size_t step, uint64_t seed,
                      TableWriter& out) {
  if (table == "summary") {
    write_summary(inputs, seed, out);
  } else if (table == "curve") {
    write_curves(inputs, std::max<size_t>(step, 1), out);
  } else if (table == "sets") {
    write_sets(inputs, out);
  } else if (table == "calibration") {
    write_calibration(inputs, out);
  } else {
    throw UsageError("the table is summary, curve, sets or calibration");
  }
}

}  // namespace genelace
