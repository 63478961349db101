#include "network/query/refitted_functions.h"

#include <algorithm>

#include "core/error.h"

namespace genelace {

FunctionPredictions refit_functions(const WeightedLinks& links, std::span<const ScoredPairs> channels,
                                    const Reference& terms, const GeneHistory& history,
                                    const GeneIndex& genes, const FunctionOptions& options) {
  constexpr size_t kVoters = 200;
  constexpr size_t kLeastCandidates = 70;
  const std::vector<bool>& trusted = history.trusted;
  const std::vector<Voters> views =
      gather_views(links.network, Diffusion(links.experiments, genes.size()), channels, trusted, kVoters);
  const std::vector<uint8_t> folds = assign_folds(genes, options.seed);
  const TermCandidates candidates(views, weighted_degrees(links.experiments, genes.size()), terms, folds,
                                  {.count = std::max(kLeastCandidates, options.terms_per_gene)});
  const std::vector<NeuralNetwork> models =
      candidates.train_models(candidates.of(open_queries(members(trusted))), trusted, options.seed);
  auto predictions = predict_functions(candidates, models, history);
  if (!predictions) {
    throw Error("too few annotated genes have neighbours of the same term to learn predictions from");
  }
  return std::move(*predictions);
}

}  // namespace genelace
