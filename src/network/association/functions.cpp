#include "network/association/functions.h"

#include <algorithm>
#include <cmath>

#include "core/parallel.h"
#include "math/distributions.h"
#include "math/neural_network.h"
#include "network/calibrate/probability.h"
#include "network/reference/folds.h"

namespace genelace {
namespace {

/// Each candidate's probability: for an annotated gene from the model without its fold, otherwise from all.
/// Empty if too few are right.
std::vector<float> cross_fitted_probabilities(const CandidateTable& table,
                                              std::span<const NeuralNetwork> models, const Reference& terms,
                                              const std::vector<bool>& trusted,
                                              std::span<const uint8_t> folds) {
  constexpr ptrdiff_t kLeastPositives = 30;

  Columns log_odds;
  for (const NeuralNetwork& model : models) log_odds.push_back(std::move(model.predict(table.features)[0]));
  std::vector<float> scores(table.terms.size());
  Tally unseen;
  for (size_t i = 0; i < scores.size(); ++i) {
    const GeneId gene = table.queries[i].gene;
    if (trusted[gene]) {
      scores[i] = log_odds[folds[gene]][i];
      const double right = terms.holds(gene, table.terms[i]) ? 1 : 0;
      unseen.push_back({scores[i], right, 1 - right});
    } else {
      for (const auto& model : log_odds) scores[i] += model[i] / kFolds;
    }
  }
  if (std::ranges::count(unseen, 1, &Level::positives) < kLeastPositives) return {};
  std::ranges::stable_sort(unseen, std::greater(), &Level::score);
  const Polyline calibration = fit_log_odds_curve(unseen);
  for (float& score : scores) score = logistic(calibration(score));
  return scores;
}

/// Gives each of a gene's predictions the members of its term that weigh most, the first view's first.
void name_neighbours(GeneId gene, std::span<Prediction> predictions, const TermCandidates& candidates) {
  std::vector<Prediction*> of_term(candidates.terms().sets().size());
  for (Prediction& prediction : predictions) of_term[prediction.term] = &prediction;
  size_t wanted = kNeighboursShown * predictions.size();
  for (const Voters& view : candidates.views()) {
    if (wanted == 0) return;
    std::vector<Neighbour> voters = view[gene];
    std::ranges::stable_sort(voters, std::greater(), &Neighbour::weight);
    for (const Neighbour& voter : voters) {
      for (const uint32_t term : candidates.terms().sets_of(voter.gene)) {
        if (of_term[term] == nullptr) continue;
        GeneList& named = of_term[term]->neighbours;
        if (std::ranges::count(named, voter.gene) > 0) continue;
        named.push_back(voter.gene);
        --wanted;
        if (named.size() == kNeighboursShown) of_term[term] = nullptr;
      }
    }
  }
}

double share_right(const FunctionPredictions& predictions, const Reference& terms, const GeneList& judged,
                   size_t guesses) {
  const double right = std::ranges::count_if(judged, [&](GeneId gene) {
    const auto& all = predictions.of_gene[gene];
    return std::ranges::any_of(std::span(all).first(std::min(guesses, all.size())),
                               [&](const Prediction& guess) { return terms.holds(gene, guess.term); });
  });
  return right / judged.size();
}

}  // namespace

std::optional<FunctionPredictions> predict_functions(const TermCandidates& candidates,
                                                     std::span<const NeuralNetwork> models,
                                                     const std::vector<bool>& trusted) {
  const Reference& terms = candidates.terms();
  const CandidateTable table = candidates.of(open_queries(all_genes(trusted.size())));
  const std::vector<float> probabilities =
      cross_fitted_probabilities(table, models, terms, trusted, candidates.folds());
  if (probabilities.empty()) return std::nullopt;

  FunctionPredictions result{std::vector<std::vector<Prediction>>(trusted.size())};
  for (size_t i = 0; i < probabilities.size(); ++i) {
    result.of_gene[table.queries[i].gene].push_back({table.terms[i], probabilities[i]});
  }
  for (auto& predictions : result.of_gene) {
    std::ranges::stable_sort(predictions, std::greater(), &Prediction::probability);
  }
  const GeneList judged = members(trusted);
  result.judged_genes = judged.size();
  result.right_in_first = share_right(result, terms, judged, 1);
  result.right_in_ten = share_right(result, terms, judged, 10);
  parallel_for(trusted.size(), [&](size_t gene) { name_neighbours(gene, result.of_gene[gene], candidates); });
  return result;
}

}  // namespace genelace
