#include "network/weighted_sum/assessment.h"

#include <algorithm>

#include <mutex>
#include <set>

#include "core/parallel.h"

namespace genelace {
namespace {

/// Its points lie closest at the top of the ranking, where precision changes fastest.
std::vector<CurvePoint> curve_of(std::span<const LabelledLink> ranking, const Reference& checking) {
  std::vector<CurvePoint> curve;
  const std::vector<CurvePoint> fine = precision_recall_curve(ranking, checking, 20);
  for (const CurvePoint& point : fine) {
    if (curve.empty() || point.links > 1.15 * curve.back().links || &point == &fine.back()) {
      curve.push_back(point);
    }
  }
  return curve;
}

constexpr double kLeastPositives = 20;

Reference without_sets(const Reference& reference, const std::set<std::string>& ids) {
  GeneSets sets = reference.sets();
  std::erase_if(sets, [&](const GeneSet& set) { return ids.contains(set.id); });
  return {std::move(sets), reference.gene_count()};
}

/// The ids of the terms that are too broad to judge by; none unless they supply most of the positive pairs.
std::set<std::string> broad_terms(const ReferenceSplit& reference) {
  std::set<std::string> broad;
  for (const GeneSet& term : reference.all.sets()) {
    if (term.genes.size() > kLargestSpecificTerm) broad.insert(term.id);
  }
  const double specific = without_sets(reference.checking, broad).positives();
  return specific >= kLeastPositives && is_dominated_by_broad_terms(reference.all) ? broad
                                                                                   : std::set<std::string>();
}

SecondOpinion opinion_of(const Reference& standard, std::span<const ScoredPair> links) {
  return {average_precision(label_links(links, standard), standard), standard.prior()};
}

std::vector<DataSetWorth> weigh_data_sets(std::span<const DataSet> sets, ScoredPairs right,
                                          const Reference& standard) {
  std::erase_if(right, [&](const ScoredPair& link) { return !standard.is_positive(link.a, link.b); });
  std::vector<DataSetWorth> worths(sets.size());
  std::vector<std::pair<float, size_t>> strongest(right.size());
  std::mutex mutex;
  parallel_for(sets.size(), [&](size_t set) {
    const std::vector<float> scores = scores_at(sets[set].links.pairs(), right, 0);
    worths[set].supported = (scores.size() - std::ranges::count(scores, 0)) / (right.size() + 1e-9);
    const std::scoped_lock lock(mutex);
    for (size_t i = 0; i < scores.size(); ++i) strongest[i] = std::max(strongest[i], {scores[i], set});
  });
  for (const auto& [score, set] : strongest) worths[set].led += score > 0 ? 1.0 / right.size() : 0;
  return worths;
}

void weigh_channels(Accuracy& accuracy, std::span<const Channel> channels, const SumRule& rule,
                    const Reference& standard) {
  constexpr size_t kMostWeighed = 50;
  const std::vector<ScoredPairs> labelled = parallel_map(channels.size(), [&](size_t i) {
    ScoredPairs links;
    std::ranges::copy_if(channels[i].links, std::back_inserter(links),
                         [&](const ScoredPair& link) { return standard.is_labelled(link.a, link.b); });
    return links;
  });
  const auto precision_without = [&](size_t left_out) {
    ScoreStacks stacks(standard.gene_count());
    for (size_t i = 0; i < labelled.size(); ++i) {
      if (i != left_out) stacks.add(labelled[i]);
    }
    return opinion_of(standard, stacks.merge(rule)).average_precision;
  };
  accuracy.summed = precision_without(channels.size());
  std::vector<std::pair<double, size_t>> alone = parallel_map(channels.size(), [&](size_t i) {
    return std::pair(opinion_of(standard, labelled[i]).average_precision, i);
  });
  std::ranges::sort(alone, std::greater());
  accuracy.channels = parallel_map(std::min(alone.size(), kMostWeighed), [&](size_t rank) {
    const auto [precision, i] = alone[rank];
    return ChannelWorth{channels[i].name, precision, accuracy.summed - precision_without(i)};
  });
  std::ranges::stable_sort(accuracy.channels, std::greater(), &ChannelWorth::added);
}

}  // namespace

Accuracy measure_accuracy(const Network& network, std::span<const DataSet> sets,
                          std::span<const Channel> channels, const SumRule& rule,
                          const ReferenceSplit& reference, const GeneSets& independent_terms, uint64_t seed) {
  constexpr size_t kSourcesKept = 12;

  const std::set<std::string> broad = broad_terms(reference);
  const Reference checking = without_sets(reference.checking, broad);
  ScoredPairs links = network.links;
  const std::vector<LabelledLink> ranking = label_links(links, checking);
  Accuracy accuracy{
      .genes = checking.annotated_genes().size(),
      .chance = checking.prior(),
      .average_precision = average_precision(ranking, checking),
      .interval = average_precision_interval(ranking, checking, seed),
      .degree_only = degree_only_precision(links, checking),
      .curve = curve_of(ranking, checking),
  };
  for (const SetScore& score : score_sets(ranking, checking)) {
    const GeneSet& set = checking.sets()[score.set];
    if (score.true_positives > 0 && accuracy.sources.size() < kSourcesKept) {
      accuracy.sources.push_back({set.title(), score.share});
    }
  }
  if (!broad.empty()) accuracy.with_broad_terms = opinion_of(reference.checking, links);
  const Reference independent =
      without_sets(Reference(independent_terms, checking.gene_count()).only(checking.annotated()), broad);
  if (independent.positives() >= kLeastPositives) accuracy.independent = opinion_of(independent, links);
  weigh_channels(accuracy, channels, rule, checking);
  accuracy.data_sets = weigh_data_sets(sets, network.links, checking);

  for (size_t i = 0; i < network.probabilities.size(); ++i) links[i].score = network.probabilities[i];
  if (!network.probabilities.empty()) {
    accuracy.bands = probability_bands(label_links(links, reference.checking));
  }
  accuracy.channel_curves = parallel_map(accuracy.channels.size(), [&](size_t i) {
    const Channel& channel = *std::ranges::find(channels, accuracy.channels[i].name, &Channel::name);
    return std::pair(channel.name, curve_of(label_links(channel.links, checking), checking));
  });
  return accuracy;
}

}  // namespace genelace
