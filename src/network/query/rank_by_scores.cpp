#include "network/query/rank_by_scores.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "core/error.h"
#include "core/parallel.h"
#include "math/decompositions.h"
#include "math/statistics.h"
#include "network/query/association_study.h"
#include "network/query/vectors.h"

namespace genelace {
namespace {

constexpr size_t kStudyFolds = 8;
constexpr std::array kPenalties{1.0, 4.0, 16.0};  // In mean axes.

/// The sums from which a ridge regression is solved. They add up over folds.
struct NormalEquations {
  std::vector<double> products;
  std::vector<double> targets;

  void add(const NormalEquations& other, double factor) {
    products.resize(other.products.size());
    targets.resize(other.targets.size());
    for (size_t i = 0; i < products.size(); ++i) products[i] += factor * other.products[i];
    for (size_t i = 0; i < targets.size(); ++i) targets[i] += factor * other.targets[i];
  }

  std::vector<float> solve(double penalty) const {
    const size_t size = targets.size();
    std::vector<double> system = products;
    double trace = 1e-9;
    for (size_t k = 0; k < size; ++k) trace += system[k * size + k];
    for (size_t k = 0; k < size; ++k) system[k * size + k] += penalty * trace / size;
    const std::vector<double> exact = solve_positive_definite(std::move(system), targets);
    return {exact.begin(), exact.end()};
  }
};

NormalEquations equations_of(const GeneList& genes, const GeneProfiles& profiles,
                             std::span<const double> scores, std::span<const double> weights) {
  Dense rows{genes.size(), profiles.width};
  std::vector<double> targets(profiles.width);
  for (size_t i = 0; i < genes.size(); ++i) {
    const float scale = std::sqrt(weights[genes[i]]);
    std::ranges::transform(profiles.row(genes[i]), rows.row(i).begin(),
                           [&](float value) { return scale * value; });
    for (size_t k = 0; k < targets.size(); ++k) targets[k] += rows.row(i)[k] * scale * scores[genes[i]];
  }
  const Dense products = gram(rows.view());
  return {{products.values.begin(), products.values.end()}, std::move(targets)};
}

/// A crowded locus, such as the MHC, repeats one signal in many similar genes, so its weight is limited.
std::vector<double> gene_weights(std::span<const GeneList> loci, size_t gene_count) {
  constexpr double kMostGenes = 50;
  std::vector<double> weights(gene_count, 1);
  for (const GeneList& locus : loci) {
    for (const GeneId gene : locus) weights[gene] = std::min(1.0, kMostGenes / locus.size());
  }
  return weights;
}

/// How the own scores follow the predicted ones, within each fold.
struct Agreement {
  double correlation = 0;
  double slope = 0;
};

Agreement agreement_of(std::span<const double> predicted, std::span<const double> own,
                       std::span<const GeneList> folds) {
  double xx = 1e-30;
  double yy = 1e-30;
  double xy = 0;
  for (const GeneList& fold : folds) {
    double x_mean = 0;
    double y_mean = 0;
    for (const GeneId gene : fold) {
      x_mean += predicted[gene] / fold.size();
      y_mean += own[gene] / fold.size();
    }
    for (const GeneId gene : fold) {
      xx += std::pow(predicted[gene] - x_mean, 2);
      yy += std::pow(own[gene] - y_mean, 2);
      xy += (predicted[gene] - x_mean) * (own[gene] - y_mean);
    }
  }
  return {xy / std::sqrt(xx * yy), xy / xx};
}

/// Each scored gene from the other folds, and any other gene from all, with the penalty that predicts best.
std::vector<double> cross_predictions(const GeneProfiles& profiles, std::span<const double> own,
                                      std::span<const GeneList> folds, std::span<const double> weights) {
  const auto of_fold =
      parallel_map(folds.size(), [&](size_t i) { return equations_of(folds[i], profiles, own, weights); });
  NormalEquations all;
  for (const NormalEquations& part : of_fold) all.add(part, 1);
  std::vector<std::vector<double>> tried(kPenalties.size(), std::vector<double>(own.size()));
  parallel_for(folds.size(), [&](size_t fold) {
    NormalEquations others = all;
    others.add(of_fold[fold], -1);
    for (size_t i = 0; i < kPenalties.size(); ++i) {
      const std::vector<float> coefficients = others.solve(kPenalties[i]);
      for (const GeneId gene : folds[fold]) tried[i][gene] = dot_product(profiles.row(gene), coefficients);
    }
  });
  const auto best = std::ranges::max_element(
      tried, {}, [&](const auto& predicted) { return agreement_of(predicted, own, folds).correlation; });
  const std::vector<float> coefficients = all.solve(kPenalties[best - tried.begin()]);
  for (GeneId gene = 0; gene < own.size(); ++gene) {
    if (std::isnan(own[gene])) (*best)[gene] = dot_product(profiles.row(gene), coefficients);
  }
  return std::move(*best);
}

/// How far a gene's own score is believed against its prediction: for z-scores, the share of their variance
/// above 1.
double own_share(const GeneStatistics& study, std::vector<double> own) {
  if (!study.are_z_scores || !study.places.empty()) {
    return study.places.empty() ? 0.5 : 0.25;  // Much of it may be a neighbour's.
  }
  std::erase_if(own, [](double score) { return std::isnan(score); });
  return std::clamp(1 - std::pow(standard_deviation(own), -2), 0.1, 0.9);
}

}  // namespace

ScoreAnswer rank_by_scores(const Result& result, const GeneStatistics& study,
                           std::span<const std::string> without) {
  constexpr size_t kFewestGenes = 100;
  ScoreAnswer answer{.by_chromosome = !study.places.empty()};
  answer.scored_genes = scored_genes(study.scores).size();
  if (answer.scored_genes < kFewestGenes) {
    throw Error(fmt::format("only {} genes have a score, and {} are needed; give a short list as seeds",
                            answer.scored_genes, kFewestGenes));
  }
  const std::vector<double> own = adjusted_scores(study);
  const std::vector<GeneList> loci = significant_loci(study);
  const std::vector<GeneList> folds = folds_of_study(study, kStudyFolds);
  const std::vector<double> predicted =
      cross_predictions(joint_profiles_of(result, without), own, folds, gene_weights(loci, own.size()));
  const auto [correlation, slope] = agreement_of(predicted, own, folds);
  answer.correlation = correlation;
  // Any two folds predict each other, which doubles the variance; neighbours that share a signal double it
  // again.
  const double z = correlation * std::sqrt(answer.scored_genes / (answer.by_chromosome ? 4.0 : 2.0));
  answer.p_value =
      std::min(1.0, std::erfc(z / std::numbers::sqrt2));  // Twice the tail, for the choice of a penalty.

  const double share = own_share(study, own);
  for (GeneId gene = 0; gene < own.size(); ++gene) {
    const double expected = std::max(slope, 0.0) * predicted[gene];
    answer.candidates.push_back({gene, predicted[gene], own[gene],
                                 std::isnan(own[gene]) ? expected : std::lerp(expected, own[gene], share)});
  }
  for (size_t i = 0; i < loci.size(); ++i) {
    for (const GeneId gene : loci[i]) answer.candidates[gene].locus = i + 1;
    if (loci[i].empty()) continue;
    const GeneId best =
        std::ranges::max(loci[i], {}, [&](GeneId gene) { return answer.candidates[gene].combined; });
    answer.candidates[best].is_best_of_locus = true;
  }
  std::ranges::stable_sort(answer.candidates, std::greater(), &ScoredCandidate::predicted);
  return answer;
}

std::vector<ScoredCandidate> ScoreAnswer::best(size_t count, const GeneList& excluded) const {
  std::vector<ScoredCandidate> kept = candidates;
  std::erase_if(kept, [&](const ScoredCandidate& candidate) {
    return std::ranges::binary_search(excluded, candidate.gene);
  });
  kept.resize(std::min(kept.size(), count));
  return kept;
}

std::string describe_prediction(const ScoreAnswer& answer) {
  return fmt::format(
      "the scores of {} genes are predicted from {} with a correlation of {:.3f} (P = {:.2g}): {}",
      answer.scored_genes, answer.by_chromosome ? "other chromosomes" : "other genes", answer.correlation,
      answer.p_value,
      answer.p_value <= 0.05 ? "the study has a signal" : "no better than chance, so do not trust this list");
}

}  // namespace genelace
