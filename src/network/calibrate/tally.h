// Counts of labelled pairs by score: all that calibration and the parameter searches need of a data set.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/pairs.h"
#include "network/reference/reference.h"

namespace genelace {

/// The labelled pairs at one score, or in one narrow range of scores.
struct Level {
  double score = 0;
  double positives = 0;
  double negatives = 0;
  double new_genes = 0;  ///< Annotated genes whose best labelled pair is here.

  double pairs() const { return positives + negatives; }
};

/// Best score first.
using Tally = std::vector<Level>;

/// The log-likelihood score of so many positives and negatives, with two pseudo-pairs shared out as the
/// prior.
double log_likelihood_score(double positives, double negatives, double prior);

/// The area under cumulative LLS against the number of genes covered, which the parameter searches maximise.
double coverage_area(const Tally& tally, double prior);

/// Genes whose best pair is positive, and how many would be by chance. Two genes are often each other's best
/// partner, so each counts as half a trial.
struct Trials {
  double hits = 0;
  double expected = 0;

  double p_value() const;
};

/// Remembers whether each gene's best labelled pair is positive. The order of the pairs does not matter.
class BestPartners {
 public:
  explicit BestPartners(size_t gene_count) : best_(gene_count) {}

  void add(const ScoredPair& pair, bool positive);
  void merge(const BestPartners& other);
  size_t gene_count() const;

  /// Counting genes, not pairs, keeps one large complex from vouching for a whole data set.
  Trials trials(const Reference& reference) const;

 private:
  std::vector<uint64_t> best_;  ///< Score, a hash to break ties, and the label; 0 for none.
};

struct ScoreHistogram {
  Tally tally;
  size_t genes = 0;  ///< Those with a labelled pair.
  Trials trials;
};

/// One level for each distinct score of the labelled pairs.
ScoreHistogram histogram_of_pairs(std::span<const ScoredPair> pairs, const Reference& reference);

}  // namespace genelace
