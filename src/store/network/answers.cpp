#include "store/network/answers.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "network/learned/learned.h"
#include "network/learned/pair_features.h"

namespace genelace {

namespace {

FunctionPredictions refitted(const ResultFolder& result, const Reference& terms,
                             const FunctionOptions& options) {
  std::vector<Channel> channels;
  for (ScoredPairs& links : result.channel_sums()) channels.push_back({.links = std::move(links)});
  std::vector<ScoredPairs> sharpened;
  for (ChannelView& view : strongest_channels(channels, result.genes().size())) {
    sharpened.push_back(std::move(view.sharpened));
  }
  return refit_functions(result.weighted_links(), sharpened, terms, result.spare_paralogues(), result.genes(),
                         options);
}

}  // namespace

FunctionPredictions functions_of(const GeneList& wanted, const ResultFolder& result, const Reference& terms,
                                 const FunctionOptions& options) {
  constexpr size_t kLeastTerms = 30;
  constexpr size_t kLeastGenes = 200;
  const size_t annotated = terms.annotated_genes().size();
  if (terms.sets().empty()) {
    throw Error("this result was built without a [reference], so it has no terms to predict");
  }
  if (terms.sets().size() < kLeastTerms || annotated < kLeastGenes) {
    throw Error(
        fmt::format("the reference has {} terms and {} genes, and honest probabilities need {} and {}; use "
                    "`rank` for each term instead",
                    terms.sets().size(), annotated, kLeastTerms, kLeastGenes));
  }
  const bool is_usual =
      options.seed == FunctionOptions().seed && options.terms_per_gene <= LearnedConstants().candidate_terms;
  auto saved = is_usual ? result.functions(wanted, terms.sets().size()) : std::nullopt;
  FunctionPredictions functions = saved ? std::move(*saved) : refitted(result, terms, options);
  for (auto& of_gene : functions.of_gene) of_gene.resize(std::min(of_gene.size(), options.terms_per_gene));
  return functions;
}

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes) {
  out.row("gene", "score", "symbol", "seed_links", "best_seeds", "description");
  for (const auto& [gene, score, linked] : candidates) {
    out.row(genes[gene].name, Significant{score}, genes[gene].symbol, linked.size(),
            display_names(linked, genes), genes[gene].description);
  }
}

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes) {
  out.row("term", "term_name", "hits", "size", "fold", "p_value", "fdr", "genes");
  for (const auto& [index, members, fold, p_value, fdr] : found) {
    const GeneSet& term = enrichment.terms()[index];
    out.row(term.id, term.name, members.size(), term.genes.size(), Fixed{fold, 2}, Significant{p_value},
            Significant{fdr}, display_names(members, genes, members.size()));
  }
}

}  // namespace genelace
