#include "network/association/functions.h"

#include <algorithm>
#include <cmath>

#include "core/parallel.h"
#include "math/distributions.h"
#include "math/neural_network.h"
#include "network/association/likeness.h"
#include "network/calibrate/probability.h"
#include "network/reference/folds.h"

namespace genelace {
namespace {

/// Each candidate's log-odds: for a trusted gene from the model without its fold, otherwise from all.
std::vector<float> cross_fitted_scores(const CandidateTable& table, std::span<const NeuralNetwork> models,
                                       const std::vector<bool>& trusted, std::span<const uint8_t> folds) {
  std::vector<float> scores(table.terms.size());
  for (size_t fold = 0; fold < kFolds; ++fold) {
    const std::vector<float> log_odds = std::move(models[fold].predict(table.features)[0]);
    for (size_t i = 0; i < scores.size(); ++i) {
      const GeneId gene = table.queries[i].gene;
      if (!trusted[gene]) scores[i] += log_odds[i] / kFolds;
      if (trusted[gene] && folds[gene] == fold) scores[i] = log_odds[i];
    }
  }
  return scores;
}

/// From a score to the log-odds of being right, with each gene counting by its weight. No knots if too few
/// are right.
Polyline calibration_for(std::span<const double> weights, const CandidateTable& table,
                         std::span<const float> scores, const Reference& terms) {
  constexpr ptrdiff_t kLeastPositives = 30;
  Tally tally;
  for (size_t i = 0; i < scores.size(); ++i) {
    const GeneId gene = table.queries[i].gene;
    const double right = terms.holds(gene, table.terms[i]) ? weights[gene] : 0;
    if (weights[gene] > 0) tally.push_back({scores[i], right, weights[gene] - right});
  }
  if (std::ranges::count(tally, 0, &Level::negatives) < kLeastPositives) return {};
  std::ranges::stable_sort(tally, std::greater(), &Level::score);
  return fit_log_odds_curve(tally);
}

/// Likeliest first, except that a masked term is kept only if it is more likely than not, and never leads.
void put_in_order(std::vector<Prediction>& predictions, size_t informative_terms) {
  const auto is_masked = [&](const Prediction& guess) { return guess.term >= informative_terms; };
  std::erase_if(predictions,
                [&](const Prediction& guess) { return is_masked(guess) && guess.probability < 0.5; });
  std::ranges::stable_sort(predictions, std::greater(), &Prediction::probability);
  const auto best = std::ranges::find_if_not(predictions, is_masked);
  if (best != predictions.end()) std::rotate(predictions.begin(), best, best + 1);
}

/// Gives each of a gene's predictions the members of its term that weigh most, the first view's first.
void name_neighbours(GeneId gene, std::span<Prediction> predictions, const TermCandidates& candidates,
                     std::vector<Prediction*>& of_term) {
  for (Prediction& prediction : predictions) of_term[prediction.term] = &prediction;
  size_t wanted = kNeighboursShown * predictions.size();
  for (const Voters& view : candidates.views()) {
    if (wanted == 0) break;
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
  for (const Prediction& prediction : predictions) of_term[prediction.term] = nullptr;
}

double share_right(const FunctionPredictions& predictions, const Reference& terms,
                   std::span<const double> weights, size_t guesses) {
  double right = 0;
  double total = 0;
  for (GeneId gene = 0; gene < weights.size(); ++gene) {
    const auto& all = predictions.of_gene[gene];
    const bool is_right =
        std::ranges::any_of(std::span(all).first(std::min(guesses, all.size())),
                            [&](const Prediction& guess) { return terms.holds(gene, guess.term); });
    right += is_right ? weights[gene] : 0;
    total += weights[gene];
  }
  return right / total;
}

}  // namespace

std::optional<FunctionPredictions> predict_functions(const TermCandidates& candidates,
                                                     std::span<const NeuralNetwork> models,
                                                     const GeneHistory& history) {
  const Reference& terms = candidates.terms();
  const std::vector<bool>& trusted = history.trusted;
  const CandidateTable table = candidates.of(open_queries(all_genes(trusted.size())));
  const std::vector<float> scores = cross_fitted_scores(table, models, trusted, candidates.folds());
  const std::vector<double> like_unknown =
      likeness_to_unannotated(candidates, trusted, history.first_annotated);
  const Polyline for_known =
      calibration_for(std::vector<double>(trusted.begin(), trusted.end()), table, scores, terms);
  const Polyline for_unknown = calibration_for(like_unknown, table, scores, terms);
  if (for_known.knots.empty()) return std::nullopt;

  FunctionPredictions result{std::vector<std::vector<Prediction>>(trusted.size()), members(trusted).size()};
  for (size_t i = 0; i < scores.size(); ++i) {
    const GeneId gene = table.queries[i].gene;
    const Polyline& calibration =
        terms.annotated()[gene] || for_unknown.knots.empty() ? for_known : for_unknown;
    result.of_gene[gene].push_back({table.terms[i], static_cast<float>(logistic(calibration(scores[i])))});
  }
  for (auto& predictions : result.of_gene) put_in_order(predictions, history.informative_terms);
  result.right_in_first = share_right(result, terms, like_unknown, 1);
  result.right_in_ten = share_right(result, terms, like_unknown, 10);
  PerThread<std::vector<Prediction*>> of_term([&] { return std::vector<Prediction*>(terms.sets().size()); });
  parallel_for(trusted.size(), [&](size_t gene) {
    name_neighbours(gene, result.of_gene[gene], candidates, of_term.local());
  });
  return result;
}

}  // namespace genelace
