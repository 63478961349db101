#include "network/calibrate/calibration.h"

#include <fmt/format.h>
#include <boost/random/binomial_distribution.hpp>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <ranges>

#include "core/random.h"
#include "math/distributions.h"

namespace genelace {
namespace {

constexpr double kLeastBinPairs = 50;
constexpr double kBinsOfSmallSet = 20;

constexpr int kBootstrapRounds = 50;
constexpr size_t kLeastBinsForSigmoid = 5;
constexpr double kLeastLabelledPairs = 20;
constexpr double kSignificance = 0.01;

double total_pairs(const Tally& tally) {
  double total = 0;
  for (const Level& level : tally) total += level.pairs();
  return total;
}

double binomial(double trials, double chance, Random& random) {
  return boost::random::binomial_distribution<int64_t>(static_cast<int64_t>(trials), chance)(random);
}

/// How many of `count` pairs a number of draws from them misses. For many pairs that is close to its mean.
double never_drawn(double count, double draws, Random& random) {
  constexpr size_t kFew = 128;
  if (count > kFew) return count * std::pow(1 - 1 / count, draws);
  std::bitset<kFew> drawn;
  for (size_t draw = 0; draw < static_cast<size_t>(draws); ++draw) {
    drawn.set(random.below(static_cast<size_t>(count)));
  }
  return count - drawn.count();
}

/// Pairs of one label are alike, so resampling a bin needs only its two counts.
double bootstrap_632(const Bin& bin, double prior, Random& random) {
  const double pairs = bin.positives + bin.negatives;
  double sum = 0;
  for (int round = 0; round < kBootstrapRounds; ++round) {
    const double positives = binomial(pairs, bin.positives / pairs, random);
    const double unseen_positives = never_drawn(bin.positives, positives, random);
    const double unseen_negatives = never_drawn(bin.negatives, pairs - positives, random);
    sum += 0.632 * log_likelihood_score(unseen_positives, unseen_negatives, prior) +
           0.368 * log_likelihood_score(positives, pairs - positives, prior);
  }
  return sum / kBootstrapRounds;
}

}  // namespace

double LlsCurve::operator()(double score) const {
  return std::min(ceiling, std::visit([&](const auto& curve) { return curve(score); }, shape));
}

double LlsCurve::halfway() const {
  Polyline inverse;
  for (const Bin& bin : std::views::reverse(bins)) inverse.knots.push_back({(*this)(bin.score), bin.score});
  return inverse((inverse.knots.front().x + inverse.knots.back().x) / 2);
}

std::vector<Bin> bin_tally(const Tally& tally, double bin_pairs, double growth) {
  const double total = total_pairs(tally);
  const double size = std::clamp(total / kBinsOfSmallSet, kLeastBinPairs, bin_pairs);
  std::vector<Bin> bins;
  double above = 0;
  for (const Level& level : tally) {
    if (level.pairs() == 0) continue;
    const double held = bins.empty() ? 0 : bins.back().positives + bins.back().negatives;
    if (bins.empty() || (held >= std::max(size, above * growth) && total - above >= size / 2)) {
      bins.emplace_back();
    }
    Bin& bin = bins.back();
    bin.positives += level.positives;
    bin.negatives += level.negatives;
    bin.score = std::lerp(bin.score, level.score, level.pairs() / (bin.positives + bin.negatives));
    above += level.pairs();
  }
  return bins;
}

LlsCurve fit_lls_curve(const Tally& tally, double prior, uint64_t seed) {
  LlsCurve curve{.bins = bin_tally(tally)};
  Random random(seed);
  std::vector<Point> points;
  for (Bin& bin : curve.bins) {
    bin.lls = bootstrap_632(bin, prior, random);
    const double variance = 1 / (bin.positives + 0.5) + 1 / (bin.negatives + 0.5);
    points.push_back({bin.score, bin.lls, 1 / variance});
  }
  std::ranges::reverse(points);
  curve.ceiling = std::ranges::max(curve.bins, {}, &Bin::lls).lls;
  const Polyline monotone = fit_monotone(points);
  curve.shape = monotone;
  if (points.size() >= kLeastBinsForSigmoid) {
    // The errors are chi-squares. A monotone fit is free to follow noise, which is worth about one unit a
    // bin.
    const Sigmoid sigmoid = fit_sigmoid(points);
    if (squared_error(points, sigmoid) <= 2 * squared_error(points, monotone) + 2 * points.size()) {
      curve.shape = sigmoid;
    }
  }
  return curve;
}

Calibration calibrate(const ScoreHistogram& histogram, double prior, uint64_t seed) {
  Calibration result{.labelled_pairs = total_pairs(histogram.tally), .p_value = histogram.trials.p_value()};
  // A set is rejected only if it is clearly less than three times as good as chance.
  const auto& [hits, expected] = histogram.trials;
  const bool has_power =
      result.p_value < kSignificance || (expected > 0 && poisson_upper_tail(hits + 1, 3 * expected) > 0.95);
  if (result.labelled_pairs < kLeastLabelledPairs || !has_power) {
    result.reason = fmt::format("too few labelled pairs ({})", result.labelled_pairs);
    return result;
  }
  result.curve = fit_lls_curve(histogram.tally, prior, seed);
  const bool informative =
      result.p_value < kSignificance && result.curve(result.curve.bins.front().score) > 0;
  result.verdict = informative ? Verdict::kAccepted : Verdict::kRejected;
  if (!informative) {
    result.reason = fmt::format("no significant relation to the reference (P = {:.2g} over {} genes)",
                                result.p_value, histogram.genes);
  }
  return result;
}

}  // namespace genelace
