// How well a network's links recover a standard's positive pairs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/pairs.h"
#include "network/reference/reference.h"

namespace genelace {

struct LabelledLink {
  ScoredPair pair;
  bool positive = false;
};

ScoredPairs positive_pairs(const Reference& standard);

/// The links between two genes of the standard, best first.
std::vector<LabelledLink> label_links(std::span<const ScoredPair> links, const Reference& standard);

/// Over all labelled pairs. Tied links are one step, and pairs that are not listed tie for last place.
double average_precision(std::span<const LabelledLink> ranking, const Reference& standard);

/// The average precision of ranking all labelled pairs by the product of the two genes' weighted degrees:
/// what a network achieves merely by knowing which genes are hubs.
double degree_only_precision(std::span<const ScoredPair> links, const Reference& standard);

struct Interval {
  double low = 0;
  double high = 0;
};

/// The 95% interval of the average precision when genes, not pairs, are resampled. With a `baseline`, that of
/// the difference from it, both being judged on the same genes.
Interval average_precision_interval(std::span<const LabelledLink> ranking, const Reference& standard,
                                    uint64_t seed, std::span<const LabelledLink> baseline = {});

struct CurvePoint {
  size_t links = 0;  ///< Labelled links so far.
  double score = 0;
  double precision = 0;
  double link_recall = 0;  ///< The share of the positive pairs found.
  double gene_recall = 0;  ///< The share of the standard's genes that have a link.
};

/// A point after every `step` labelled links or so, never inside a tie, and one at the end.
std::vector<CurvePoint> precision_recall_curve(std::span<const LabelledLink> ranking,
                                               const Reference& standard, size_t step);

/// Weighted degrees; or plain ones if no score is positive, as when they are negated P-values or ranks.
std::vector<double> centralities(std::span<const ScoredPair> links, size_t gene_count);

}  // namespace genelace
