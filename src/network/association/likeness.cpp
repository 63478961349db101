#include "network/association/likeness.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include "math/logistic_fit.h"
#include "math/statistics.h"

namespace genelace {
namespace {

/// A constant, and the standardised logarithm of each view's votes.
std::vector<Example> evidence_of_genes(const TermCandidates& candidates) {
  constexpr double kFaintVote = 0.05;
  std::vector<Example> genes;
  for (const bool is_annotated : candidates.terms().annotated()) genes.push_back({{1}, !is_annotated});
  for (const Voters& view : candidates.views()) {
    std::vector<double> votes;
    for (const std::vector<Neighbour>& voters : view) {
      double sum = kFaintVote;
      for (const Neighbour& voter : voters) sum += voter.weight;
      votes.push_back(std::log(sum));
    }
    const double centre = mean(votes);
    const double spread = standard_deviation(votes) + 1e-9;
    for (size_t gene = 0; gene < genes.size(); ++gene) {
      genes[gene].features.push_back((votes[gene] - centre) / spread);
    }
  }
  return genes;
}

}  // namespace

std::vector<double> likeness_to_unannotated(const TermCandidates& candidates,
                                            const std::vector<bool>& trusted,
                                            std::span<const uint32_t> first_annotated) {
  const std::vector<Example> genes = evidence_of_genes(candidates);
  const std::vector<double> fitted = fit_logistic(genes, std::vector<double>(genes[0].features.size()), 1);
  const GeneList judges = members(trusted);
  std::vector<double> odds;
  std::vector<double> dates;
  for (const GeneId gene : judges) {
    odds.push_back(std::exp(log_odds(fitted, genes[gene].features)));
    dates.push_back(first_annotated.empty() ? 0 : first_annotated[gene]);
  }
  const double most = quantile(odds, 0.99);
  const std::vector<double> lateness = ranks(dates);
  std::vector<double> weights(trusted.size());
  for (size_t i = 0; i < judges.size(); ++i) {
    weights[judges[i]] = std::min(odds[i], most) * std::pow((lateness[i] + 1) / judges.size(), 2);
  }
  const double scale = std::reduce(weights.begin(), weights.end()) /
                       std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
  for (double& weight : weights) weight *= scale;
  return weights;
}

}  // namespace genelace
