#include "network/query/annotate.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "network/learned/learned.h"
#include "network/learned/pair_features.h"
#include "network/query/evidence_sums.h"

namespace genelace {
namespace {

FunctionPredictions refitted(const Result& result, const FunctionOptions& options) {
  std::vector<Channel> channels;
  for (ChannelSum& sum : channel_sums(result)) channels.push_back({sum.name, std::move(sum.links)});
  std::vector<ScoredPairs> sharpened;
  for (ChannelView& view : strongest_channels(channels, result.genes().size())) {
    sharpened.push_back(std::move(view.sharpened));
  }
  GeneHistory history{
      .trusted = result.terms().annotated(),
      .informative_terms = result.terms().sets().size() - result.parts().masked_terms().size()};
  for (const GeneId gene : result.parts().spare_paralogues()) history.trusted[gene] = false;
  return refit_functions(result.weighted_links(), sharpened, result.terms(), history, result.genes(),
                         options);
}

}  // namespace

FunctionPredictions functions_of(const GeneList& wanted, const Result& result,
                                 const FunctionOptions& options) {
  constexpr size_t kLeastTerms = 30;
  constexpr size_t kLeastGenes = 200;
  const Reference& terms = result.terms();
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
  auto saved = is_usual ? result.parts().functions(wanted, terms.sets().size()) : std::nullopt;
  FunctionPredictions functions = saved ? std::move(*saved) : refitted(result, options);
  for (auto& of_gene : functions.of_gene) of_gene.resize(std::min(of_gene.size(), options.terms_per_gene));
  return functions;
}

}  // namespace genelace
