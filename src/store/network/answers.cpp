#include "store/network/answers.h"

#include <fmt/format.h>
#include <algorithm>
#include <string>
#include <vector>

namespace genelace {

void answer_functions(TableWriter& out, const Result& result, GeneList wanted, bool only_unannotated,
                      const FunctionOptions& options, Progress& progress) {
  const Reference& terms = result.terms();
  const auto annotated =
      std::ranges::stable_partition(wanted, [&](GeneId gene) { return !terms.annotated()[gene]; });
  if (only_unannotated) wanted.erase(annotated.begin(), annotated.end());
  progress.stage("Predicting", 0);
  const FunctionPredictions predictions = functions_of(wanted, result, options);
  progress.stage("", 0);
  if (2 * terms.annotated_genes().size() < result.genes().size()) {
    progress.note(
        "most genes have no term: their probabilities hold only if they belong to some term of this "
        "reference");
  }
  progress.note(fmt::format(
      "for genes like the unannotated ones, expect a right term first for {:.0f}%, and among the first ten "
      "for {:.0f}% (from {} annotated genes, with their own terms hidden)",
      100 * predictions.right_in_first, 100 * predictions.right_in_ten, predictions.judged_genes));
  write_functions(out, wanted, predictions, result);
}

void answer_enrichment(TableWriter& out, const Result& result, HitList hits, EnrichOptions options,
                       bool by_module, Progress& progress) {
  if (!options.sets && result.inherited_terms().empty()) {
    progress.note("this result was built without a [reference], so it has no terms; give your own sets");
  }
  const HitAnalysis analysis(result, std::move(hits), std::move(options), progress);
  progress.note(describe_connectivity(analysis.connectivity(), analysis.hits().size()));
  if (by_module) {
    write_groups(out, analysis.modules(), analysis.enrichment(), result.genes());
    return;
  }
  const std::vector<EnrichedTerm> found = analysis.terms();
  progress.note(fmt::format("{} of {} terms are listed as enriched", found.size(),
                            analysis.enrichment().terms().size()));
  write_enriched_terms(out, found, analysis.enrichment(), result.genes());
}

void answer_link(TableWriter& out, const Result& result, const std::string& first, const std::string& second,
                 Progress& progress) {
  const ScoredPair pair = scored_pair(result.gene(first), result.gene(second), 0);
  const LinkExplanation why = explain_link(result, pair.a, pair.b);
  if (!why.score) {
    progress.note("the network does not link these genes, and may not have kept weak evidence for them");
  }
  write_explanation(out, pair, why, result);
}

}  // namespace genelace
