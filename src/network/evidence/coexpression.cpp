#include "network/evidence/coexpression.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/best_pairs.h"
#include "core/parallel.h"
#include "math/correlation.h"
#include "math/distributions.h"
#include "network/evidence/limits.h"

namespace genelace {
namespace {

constexpr CorrelationOptions kSignificant{.confidence = 0.99};
constexpr size_t kMaxFilters = 32;
constexpr size_t kLevels = 255;

/// One byte for each filter, so that the compiler can update all filters in a few vector instructions.
using FilterBytes = std::array<uint8_t, kMaxFilters>;

/// Tests pairs against a short sorted list, at the cost of one bit lookup for nearly all of them.
class PairList {
 public:
  PairList(std::span<const ScoredPair> pairs, size_t gene_count) : pairs_(pairs), listed_(gene_count) {
    for (const ScoredPair& pair : pairs) listed_[pair.a] |= bit(pair.b);
  }
  bool contains(const ScoredPair& pair) const {
    return (listed_[pair.a] & bit(pair.b)) != 0 && find_pair(pairs_, pair) != nullptr;
  }

 private:
  static uint64_t bit(GeneId gene) { return uint64_t{1} << (gene % 64); }

  std::span<const ScoredPair> pairs_;
  std::vector<uint64_t> listed_;
};

/// One thread's counts, for every filter at once.
struct FilterCounts {
  explicit FilterCounts(size_t gene_count) : best_level(gene_count), partners(gene_count) {}

  /// `in_a` and `in_b` hold 0xFF for the filters that each gene passes. Levels start at 1.
  void add(const ScoredPair& pair, bool positive, uint8_t level, const FilterBytes in_a,
           const FilterBytes in_b) {
    FilterBytes best_a = best_level[pair.a];
    FilterBytes best_b = best_level[pair.b];
    auto& counts = pairs[level][positive ? 1 : 0];
    for (size_t f = 0; f < kMaxFilters; ++f) {
      const uint8_t both = in_a[f] & in_b[f];
      counts[f] += both & 1U;
      best_a[f] = std::max<uint8_t>(best_a[f], both & level);
      best_b[f] = std::max<uint8_t>(best_b[f], both & level);
    }
    best_level[pair.a] = best_a;
    best_level[pair.b] = best_b;
    partners.add(pair, positive);
  }

  void merge(const FilterCounts& other) {
    for (size_t f = 0; f < kMaxFilters; ++f) {
      for (size_t level = 0; level < pairs.size(); ++level) {
        for (const size_t label : {0, 1}) pairs[level][label][f] += other.pairs[level][label][f];
      }
      for (size_t gene = 0; gene < best_level.size(); ++gene) {
        best_level[gene][f] = std::max(best_level[gene][f], other.best_level[gene][f]);
      }
    }
    partners.merge(other.partners);
  }

  std::vector<std::array<std::array<uint32_t, kMaxFilters>, 2>> pairs{kLevels + 1};  ///< By level and label.
  std::vector<FilterBytes> best_level;
  BestPartners partners;
};

Matrix filtered(const Matrix& matrix, ChangeFilter filter, size_t gene_count) {
  std::vector<bool> passing(gene_count);
  for (size_t i = 0; i < matrix.height(); ++i) passing[matrix.genes[i]] = filter.passes(matrix.row(i));
  return select_genes(matrix, passing);
}

}  // namespace

bool ChangeFilter::passes(std::span<const float> row) const {
  return std::cmp_greater_equal(
      std::ranges::count_if(row, [&](float value) { return std::abs(value) > ratio; }), arrays);
}

std::vector<ChangeFilter> change_filters(size_t arrays) {
  std::vector<ChangeFilter> filters(1);
  for (const float ratio : {0.25F, 0.5F, 0.75F, 1.0F, 1.5F, 2.0F}) {
    for (const double share : {0.02, 0.1, 0.25, 0.5, 0.75}) {
      filters.push_back({ratio, static_cast<size_t>(std::ceil(share * arrays))});
    }
  }
  return filters;
}

std::vector<ScoreHistogram> coexpression_histograms(const Matrix& log_ratios,
                                                    std::span<const ChangeFilter> filters,
                                                    const Reference& reference,
                                                    std::span<const ScoredPair> excluded) {
  const size_t gene_count = reference.gene_count();
  const Matrix annotated = select_genes(log_ratios, reference.annotated());
  std::vector<FilterBytes> passes(gene_count);
  for (size_t i = 0; i < annotated.height(); ++i) {
    for (size_t f = 0; f < filters.size(); ++f) {
      passes[annotated.genes[i]][f] = filters[f].passes(annotated.row(i)) ? 0xFF : 0;
    }
  }

  const float least_r =
      critical_correlation(std::max<size_t>(3, log_ratios.width()), kSignificant.confidence);
  const float levels_per_r = kLevels / (1 - least_r);
  const PairList skipped(excluded, gene_count);
  PerThread<FilterCounts> counts([&] { return FilterCounts(gene_count); });
  for_each_correlation(annotated, kSignificant, [&](std::span<const ScoredPair> pairs) {
    FilterCounts& local = counts.local();
    for (const ScoredPair& pair : pairs) {
      if (skipped.contains(pair)) continue;
      const int level = std::min<int>(kLevels, 1 + static_cast<int>((pair.score - least_r) * levels_per_r));
      local.add(pair, reference.is_positive(pair.a, pair.b), level, passes[pair.a], passes[pair.b]);
    }
    return least_r;
  });
  FilterCounts total(gene_count);
  counts.for_each([&](const FilterCounts& local) { total.merge(local); });

  std::vector<ScoreHistogram> histograms(
      filters.size(), {.genes = total.partners.gene_count(), .trials = total.partners.trials(reference)});
  for (size_t f = 0; f < filters.size(); ++f) {
    Tally& tally = histograms[f].tally;
    for (size_t level = kLevels; level > 0; --level) {
      const auto& [negatives, positives] = total.pairs[level];
      tally.push_back({least_r + (level - 0.5) / levels_per_r, 1.0 * positives[f], 1.0 * negatives[f]});
    }
    for (const FilterBytes& best : total.best_level) {
      if (best[f] > 0) ++tally[kLevels - best[f]].new_genes;
    }
  }
  return histograms;
}

DataSet calibrate_coexpression(const ArrayGroup& group, const Reference& reference,
                               std::span<const ScoredPair> excluded, uint64_t seed) {
  const std::vector<ChangeFilter> filters = change_filters(group.log_ratios.width());
  const std::vector<ScoreHistogram> histograms =
      coexpression_histograms(group.log_ratios, filters, reference, excluded);
  const auto chosen = std::ranges::max_element(histograms, {}, [&](const ScoreHistogram& histogram) {
    return coverage_area(histogram.tally, reference.prior());
  });
  Calibration calibration = calibrate(*chosen, reference.prior(), seed);

  RawSet set{.name = group.name, .channel = group.channel, .kind = "expression"};
  set.parameters["arrays"] = group.log_ratios.width();
  if (calibration.verdict != Verdict::kRejected) {
    const bool tested = calibration.verdict == Verdict::kAccepted;
    const ChangeFilter filter = tested ? filters[chosen - histograms.begin()] : ChangeFilter{};
    CorrelationOptions options = kSignificant;
    options.min_r = tested ? calibration.curve.halfway() : 0;
    set.parameters.insert({{"R", filter.ratio}, {"M", filter.arrays}, {"min_r", options.min_r}});

    BestPairs best(max_pairs_of_set(reference.gene_count()) / (tested ? 1 : 8));
    for_each_correlation(filtered(group.log_ratios, filter, reference.gene_count()), options,
                         [&](std::span<const ScoredPair> pairs) { return best.offer(pairs); });
    set.pairs = best.take_by_genes();
    const PairList skipped(excluded, reference.gene_count());
    std::erase_if(set.pairs, [&](const ScoredPair& pair) { return skipped.contains(pair); });
  }
  return apply_calibration(std::move(set), std::move(calibration));
}

Matrix join_arrays(std::span<const Matrix> matrices, size_t gene_count) {
  Matrix joined;
  for (const Matrix& matrix : matrices) {
    joined.genes.insert(joined.genes.end(), matrix.genes.begin(), matrix.genes.end());
    joined.columns.insert(joined.columns.end(), matrix.columns.begin(), matrix.columns.end());
    sort_unique(joined.genes);
  }
  std::vector<size_t> row_of(gene_count);
  for (size_t i = 0; i < joined.height(); ++i) row_of[joined.genes[i]] = i;
  joined.values.assign(joined.height() * joined.width(), kMissing);
  size_t first_column = 0;
  for (const Matrix& matrix : matrices) {
    for (size_t i = 0; i < matrix.height(); ++i) {
      std::ranges::copy(matrix.row(i), &joined.row(row_of[matrix.genes[i]])[first_column]);
    }
    first_column += matrix.width();
  }
  return joined;
}

}  // namespace genelace
