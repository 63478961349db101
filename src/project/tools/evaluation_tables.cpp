#include "project/tools/evaluation_tables.h"

#include <cmath>
#include "core/error.h"
#include "core/matrix.h"
#include "network/evaluate/diagnostics.h"

namespace genelace {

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

}  // namespace genelace
