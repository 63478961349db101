#include "network/calibrate/data_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>

#include "math/distributions.h"
#include "math/statistics.h"

namespace genelace {
namespace {

/// Makes lower scores higher. P-values go to -ln P, where a curve can tell small ones apart.
ScoredPairs reversed(ScoredPairs pairs, bool log_scale) {
  for (ScoredPair& pair : pairs) {
    pair.score = log_scale ? -std::log(std::max(pair.score, std::numeric_limits<float>::min())) : -pair.score;
  }
  sort_by_genes(pairs);
  return pairs;
}

/// The Mann-Whitney z of positives ranking above negatives.
double ordering_quality(const Tally& tally) {
  double positives = 0;
  double negatives = 0;
  double wins = 0;
  for (const Level& level : tally) {
    wins += level.negatives * (positives + level.positives / 2);
    positives += level.positives;
    negatives += level.negatives;
  }
  return (wins - positives * negatives / 2) /
         std::sqrt(positives * negatives * (positives + negatives + 1) / 12);
}

/// A guess with the shape of calibrated sets: strong while there are fewer pairs than genes, then fading.
double score_of_rank(double rank, size_t gene_count) { return std::log1p(20 / (rank / gene_count + 0.2)); }

std::vector<double> accepted_scores(const std::vector<DataSet>& sets, const std::string* channel) {
  const auto lends = [&](const DataSet& set) {
    return set.calibration.verdict == Verdict::kAccepted && (!channel || set.channel == *channel);
  };
  const size_t sampled =
      std::clamp<size_t>(1'000'000 / (std::ranges::count_if(sets, lends) + 1), 100, 10'000);
  std::vector<double> scores;
  for (const DataSet& set : sets) {
    if (!lends(set)) continue;
    const ScoredPairs links = set.links.pairs();
    for (size_t i = 0; i < links.size(); i += links.size() / sampled + 1) scores.push_back(links[i].score);
  }
  std::ranges::sort(scores);
  return scores;
}

/// From 0 for the weakest.
std::vector<double> ranks_of(std::span<const Link> links) {
  std::vector<double> scores;
  scores.reserve(links.size());
  for (const Link& link : links) scores.push_back(link.pair.score);
  return ranks(scores);
}

/// The posterior mean of the share of its borrowed scores that a set deserves. Beforehand a set is likely to
/// be nearly as good as others of its own channel, and to be far worse than those of other channels.
double credible_share(std::span<const Link> links, const Reference& reference, bool from_channel) {
  constexpr size_t kSteps = 20;
  std::vector<Link> labelled;
  std::ranges::copy_if(links, std::back_inserter(labelled),
                       [&](const Link& link) { return reference.is_labelled(link.pair.a, link.pair.b); });
  const auto share_at = [](size_t step) { return (step + 0.5) / kSteps; };
  std::array<double, kSteps> log_weights{};
  for (size_t step = 0; step < kSteps; ++step) {
    log_weights[step] = from_channel ? std::log(share_at(step)) : 2 * std::log(1 - share_at(step));
    for (const auto& [pair, raw] : labelled) {
      const double log_odds = logit(reference.prior()) + share_at(step) * pair.score;
      log_weights[step] += std::log(logistic(reference.is_positive(pair.a, pair.b) ? log_odds : -log_odds));
    }
  }
  double sum = 0;
  double total = 0;
  for (size_t step = 0; step < kSteps; ++step) {
    const double weight = std::exp(log_weights[step] - std::ranges::max(log_weights));
    sum += weight * share_at(step);
    total += weight;
  }
  return sum / total;
}

}  // namespace

DataSet apply_calibration(RawSet set, Calibration calibration) {
  DataSet result{std::move(set.name), std::move(set.channel), std::move(calibration)};
  result.physical = set.physical;
  result.kind = std::move(set.kind);
  result.parameters = std::move(set.parameters);
  if (result.calibration.verdict == Verdict::kRejected) return result;
  const bool accepted = result.calibration.verdict == Verdict::kAccepted;
  std::vector<Link> links;
  for (const ScoredPair& pair : set.pairs) {
    const float lls = accepted ? result.calibration.curve(pair.score) : pair.score;
    if (accepted && lls <= 0) continue;
    links.push_back({{pair.a, pair.b, lls}, pair.score});
  }
  result.links = LinkList(std::move(links));
  return result;
}

Direction find_direction(const RawSet& set, const Reference& reference) {
  constexpr double kClear = 2;  // Standard deviations.
  if (set.direction != Direction::kUnknown) return set.direction;
  const double quality = ordering_quality(histogram_of_pairs(set.pairs, reference).tally);
  if (quality < -kClear) return Direction::kLower;
  if (quality > kClear || set.pairs.empty()) return Direction::kHigher;
  const auto [least, most] = std::ranges::minmax(set.pairs, {}, &ScoredPair::score);
  return most.score > 0 && -2 * least.score > most.score ? Direction::kSize : Direction::kHigher;
}

Direction settle_direction(RawSet& set, const Reference& reference) {
  const Direction found = set.direction = find_direction(set, reference);
  if (found != Direction::kSize) return found;
  for (ScoredPair& pair : set.pairs) pair.score = std::abs(pair.score);
  set.direction = Direction::kHigher;
  return found;
}

DataSet calibrate_set(RawSet set, const Reference& reference, uint64_t seed) {
  const bool log_scale =
      std::ranges::all_of(set.pairs, [](const auto& pair) { return pair.score >= 0 && pair.score <= 1; });
  const bool lower = settle_direction(set, reference) == Direction::kLower;
  if (lower) {
    set.pairs = reversed(std::move(set.pairs), log_scale);
  } else {
    sort_by_genes(set.pairs);
  }
  Calibration calibration = calibrate(histogram_of_pairs(set.pairs, reference), reference.prior(), seed);
  DataSet result = apply_calibration(std::move(set), std::move(calibration));
  if (lower) {
    result.lower_is_better = true;
    result.log_scale = log_scale;
    std::vector<Link> links = result.links.all();
    for (auto& [pair, raw] : links) raw = log_scale ? std::exp(-raw) : -raw;
    result.links = LinkList(std::move(links));
  }
  return result;
}

void borrow_calibrations(std::vector<DataSet>& sets, const Reference& reference,
                         const std::function<LinkList(const LinkList&)>& keep) {
  std::map<std::string, std::vector<double>> of_channel;
  std::optional<std::vector<double>> of_all;
  for (DataSet& set : sets) {
    if (set.calibration.verdict != Verdict::kUntested) continue;
    if (!of_channel.contains(set.channel)) of_channel[set.channel] = accepted_scores(sets, &set.channel);
    const bool from_channel = !of_channel[set.channel].empty();
    if (!of_all) of_all = accepted_scores(sets, nullptr);
    const std::vector<double>& lent = from_channel ? of_channel[set.channel] : *of_all;
    if (!lent.empty()) {
      set.calibration.reason +=
          from_channel ? "; borrows its channel's calibration" : "; borrows the other channels' calibration";
    }
    std::vector<Link> links = set.links.all();
    const std::vector<double> rank = ranks_of(links);
    for (size_t i = 0; i < rank.size(); ++i) {
      const double fraction = (rank[i] + 0.5) / rank.size();
      links[i].pair.score = lent.empty() ? score_of_rank(rank.size() - rank[i], reference.gene_count())
                                         : lent[static_cast<size_t>(fraction * lent.size())];
    }
    if (!lent.empty()) {
      const double share = credible_share(links, reference, from_channel);
      for (Link& link : links) link.pair.score *= share;
      set.parameters["share_of_borrowed_scores"] = share;
    }
    set.links = keep(LinkList(std::move(links)));
  }
}

void score_by_ranks(std::vector<DataSet>& sets, const Reference& reference,
                    const std::function<LinkList(const LinkList&)>& keep) {
  constexpr double kWorthOfNoise = 0.4;  // Its very best pairs may still be right.
  const double unproven = credible_share({}, reference, true);
  for (DataSet& set : sets) {
    std::vector<Link> links = set.links.all();
    const std::vector<double> rank = ranks_of(links);
    const double worth = set.parameters.contains(kBeyondChance)
                             ? std::lerp(kWorthOfNoise, 1, set.parameters[kBeyondChance])
                             : 1;
    for (size_t i = 0; i < rank.size(); ++i) {
      links[i].pair.score = worth * score_of_rank(rank.size() - rank[i], reference.gene_count());
    }
    const double factor = credible_share(links, reference, true) / unproven;
    for (Link& link : links) link.pair.score *= factor;
    if (set.calibration.verdict == Verdict::kUntested && reference.positives() > 0) {
      set.calibration.reason = fmt::format(
          "the reference is too small to test it; its pairs there give it a weight of {:.2f}", factor);
    }
    set.links = keep(LinkList(std::move(links)));
  }
}

void reject(DataSet& set, std::string reason) {
  set.calibration.verdict = Verdict::kRejected;
  set.calibration.reason = std::move(reason);
  set.links = {};
}

void reject_copies(std::vector<DataSet>& sets) {
  constexpr size_t kFewestLinks = 100;  // Small studies may well agree.
  const auto is_same = [](const Link& x, const Link& y) {
    return x.pair == y.pair && x.raw_score == y.raw_score;
  };
  std::map<std::vector<uint32_t>, std::vector<const DataSet*>> of_shape;
  for (DataSet& set : sets) {
    if (set.links.size() < kFewestLinks) continue;
    std::vector<const DataSet*>& alike = of_shape[set.links.block_starts()];
    const auto original = std::ranges::find_if(alike, [&](const DataSet* other) {
      return std::ranges::equal(set.links.all(), other->links.all(), is_same);
    });
    if (original == alike.end()) {
      alike.push_back(&set);
    } else {
      reject(set, "a copy of " + (*original)->name);
    }
  }
}

}  // namespace genelace
