#include "network/query/learned_ranking.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/parallel.h"
#include "math/distributions.h"
#include "math/statistics.h"
#include "network/query/similarities.h"

namespace genelace {
namespace {

constexpr size_t kFewestSeeds = 3;
constexpr double kProminenceSpread = 0.5;
constexpr double kInterceptSpread = 100;

/// The usual weight of a feature, and how far a query's own tends to lie from it. Both were chosen within the
/// seeds.
std::pair<double, double> prior_of(const GeneProfiles& profiles) {
  if (profiles.kind == GeneProfiles::Kind::kPapers) return {0.85, 0.3};
  return is_of_one_channel(profiles) ? std::pair(0.05, 0.15) : std::pair(0.25, 0.3);
}

/// To a mean of 0 and a variance of 1, and then compressed so that a few huge values do not decide a fit.
std::vector<float> standardised(std::vector<float> values) {
  const float centre = std::reduce(values.begin(), values.end()) / values.size();
  for (float& value : values) value -= centre;
  const float variance = dot_product(values, values) / values.size();
  const float scale = variance > 1e-30F ? 1 / std::sqrt(variance) : 0;
  for (float& value : values) value *= scale;
  apply_asinh(values);
  return values;
}

std::vector<double> weighted_sums(const Columns& features, std::span<const double> weights) {
  std::vector<double> sums(features[0].size(), weights.back());
  for (size_t k = 0; k < features.size(); ++k) {
    for (size_t gene = 0; gene < sums.size(); ++gene) sums[gene] += weights[k] * features[k][gene];
  }
  return sums;
}

/// For each of the profiles and each list, its cohesion in standard deviations of all the lists'.
std::vector<std::vector<double>> relative_cohesions(std::span<const GeneProfiles> profiles,
                                                    std::span<const GeneList> lists) {
  return parallel_map(profiles.size(), [&](size_t i) {
    Cohesion cohesion(profiles[i]);
    std::vector<double> values(lists.size());
    std::ranges::transform(lists, values.begin(), [&](const GeneList& list) { return cohesion.of(list); });
    const double centre = mean(values);
    const double spread = standard_deviation(values) + 1e-12;
    for (double& value : values) value = (value - centre) / spread;
    return values;
  });
}

double share_reaching(const std::vector<double>& values, double least) {
  return 1.0 * std::ranges::count_if(values, [&](double value) { return value >= least; }) / values.size();
}

}  // namespace

LearnedRanking::LearnedRanking(std::vector<GeneProfiles> profiles,
                               std::span<const std::vector<double>> prominence)
    : profiles_(std::move(profiles)) {
  for (const GeneProfiles& part : profiles_) {
    first_feature_.push_back(usual_weights_.size());
    const size_t count = part.kind == GeneProfiles::Kind::kLinks ? 2 : 1;
    const auto [usual, spread] = prior_of(part);
    usual_weights_.insert(usual_weights_.end(), count, usual);
    spreads_.insert(spreads_.end(), count, spread);
  }
  for (const std::vector<double>& trait : prominence) {
    prominence_.push_back(standardised({trait.begin(), trait.end()}));
    usual_weights_.push_back(0);
    spreads_.push_back(kProminenceSpread);
  }
  usual_weights_.push_back(0);
  spreads_.push_back(kInterceptSpread);
}

/// The seeds against their nearest rivals and a weighted sample of the other genes.
std::vector<double> LearnedRanking::learn(const Columns& features, const GeneList& taught,
                                          const GeneList& seeds) const {
  constexpr size_t kRivals = 1000;
  const std::vector<double> rough = weighted_sums(features, usual_weights_);
  const double rival = quantile(rough, std::max(0.0, 1 - 1.0 * kRivals / rough.size()));
  const size_t step = 1 + rough.size() / kRivals;
  std::vector<Example> examples;
  const auto add = [&](GeneId gene, bool positive, double weight) {
    std::vector<double> values(features.size() + 1, 1);
    for (size_t k = 0; k < features.size(); ++k) values[k] = features[k][gene];
    examples.push_back({std::move(values), positive, weight});
  };
  for (const GeneId gene : taught) add(gene, true, 1);
  const std::vector<bool> is_seed = membership(seeds, rough.size());
  double odds = 1e-9;
  for (GeneId gene = 0; gene < rough.size(); ++gene) {
    if (is_seed[gene] || (rough[gene] <= rival && Random::mix(gene) % step != 0)) continue;
    add(gene, false, rough[gene] > rival ? 1 : step);
    odds += examples.back().weight * std::exp(rough[gene]);
  }
  std::vector<double> start = usual_weights_;
  start.back() = std::log(taught.size() / odds);
  return fit_logistic(examples, start, spreads_);
}

SeedFit LearnedRanking::fit(const GeneList& seeds) const {
  SeedFit fit{Columns(usual_weights_.size() - 1), usual_weights_};
  parallel_for(profiles_.size(), [&](size_t i) {
    auto [of_profiles, direct] = similarities_to(seeds, profiles_[i]);
    fit.features[first_feature_[i]] = standardised(std::move(of_profiles));
    if (!direct.empty()) fit.features[first_feature_[i] + 1] = standardised(std::move(direct));
  });
  std::ranges::copy_backward(prominence_, fit.features.end());
  const size_t gene_count = fit.features[0].size();
  if (seeds.size() >= kFewestSeeds && seeds.size() < gene_count) {
    fit.weights = learn(fit.features, seeds, seeds);
    fit.prior_log_odds = logit(1.0 * seeds.size() / gene_count);
  }
  fit.scores = weighted_sums(fit.features, fit.weights);
  for (double& score : fit.scores) score -= fit.prior_log_odds.value_or(0);
  return fit;
}

std::vector<std::string> LearnedRanking::reasons(const SeedFit& fit, GeneId gene) const {
  constexpr size_t kShown = 3;
  constexpr float kNotable = 1.4F;  // About two standard deviations, once compressed.
  std::vector<std::pair<double, std::string_view>> found;
  for (size_t i = 0; i < profiles_.size(); ++i) {
    const size_t k = first_feature_[i];
    const bool has_direct = profiles_[i].kind == GeneProfiles::Kind::kLinks;
    const float value = std::max(fit.features[k][gene], has_direct ? fit.features[k + 1][gene] : 0);
    const double weight = fit.weights[k] + (has_direct ? fit.weights[k + 1] : 0);
    // A channel that the network already speaks for may get no weight, and still be why the gene is here.
    if (is_of_one_channel(profiles_[i]) && value > kNotable) {
      found.emplace_back(value * (0.2 + std::max(weight, 0.0)), profiles_[i].channel);
    }
  }
  std::ranges::sort(found, std::greater());
  std::vector<std::string> channels;
  for (const auto& [part, channel] : found) {
    if (channels.size() < kShown && std::ranges::count(channels, channel) == 0) {
      channels.emplace_back(channel);
    }
  }
  return channels;
}

/// Each seed is scored with weights that were learned without it.
double LearnedRanking::hidden_auc(const GeneList& seeds, const SeedFit& fit, const GenePeers& peers) const {
  constexpr size_t kSeedFolds = 3;
  const auto scores = parallel_map(kSeedFolds, [&](size_t fold) {
    GeneList taught;
    for (size_t i = 0; i < seeds.size(); ++i) {
      if (i % kSeedFolds != fold) taught.push_back(seeds[i]);
    }
    return weighted_sums(fit.features, learn(fit.features, taught, seeds));
  });
  return peers.auc(seeds, membership(seeds, fit.scores.size()),
                   [&](size_t i, GeneId gene) { return scores[i % kSeedFolds][gene]; });
}

SeedCheck LearnedRanking::check(const GeneList& seeds, const SeedFit& fit, const GenePeers& peers,
                                uint64_t seed) const {
  constexpr size_t kLists = 100;
  constexpr size_t kMostTested = 120;
  Random random(seed);
  std::vector<GeneList> lists{seeds};
  random.shuffle(lists[0]);
  lists[0].resize(std::min(seeds.size(), kMostTested));
  while (lists.size() < kLists) lists.push_back(peers.list_like(lists[0], random));
  const std::vector<std::vector<double>> cohesions = relative_cohesions(profiles_, lists);
  std::vector<double> overall(kLists);
  std::vector<double> best(kLists);
  for (size_t i = 0; i < profiles_.size(); ++i) {
    for (size_t list = 0; list < kLists; ++list) {
      overall[list] += std::pow(std::max(0.0, cohesions[i][list]), 2);
      if (is_of_one_channel(profiles_[i])) best[list] = std::max(best[list], cohesions[i][list]);
    }
  }
  SeedCheck check{hidden_auc(seeds, fit, peers), share_reaching(overall, overall[0])};
  const std::vector<bool> is_seed = membership(seeds, fit.scores.size());
  for (size_t i = 0; i < profiles_.size(); ++i) {
    if (!is_of_one_channel(profiles_[i])) continue;
    const std::vector<float>& feature = fit.features[first_feature_[i]];
    check.channels.push_back({profiles_[i].channel,
                              peers.auc(seeds, is_seed, [&](size_t, GeneId gene) { return feature[gene]; }),
                              share_reaching(best, cohesions[i][0])});
  }
  std::ranges::stable_sort(check.channels, std::greater(), &ChannelCheck::auc);
  return check;
}

}  // namespace genelace
