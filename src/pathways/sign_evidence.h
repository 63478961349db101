// Predictors of the direction of a regulation. Each is positive if it suggests activation.
#pragma once

#include <array>

#include "pathways/paths.h"

namespace genelace {

/// The predictors that remain when some effects are hidden.
class SignEvidence {
 public:
  SignEvidence(const PathProblem& problem, const Knockouts& knockouts,
               const std::function<bool(const Effect&)>& is_hidden);

  /// From -1 to 1: what the other paths say of the signs along an effect's paths.
  double path_vote(uint32_t effect) const;
  /// What the paths through a factor's other edges say of this binding edge.
  double factor_vote(uint32_t edge) const;
  /// The log-odds of a fall among a deletion's effects; among a gene's changes; among a factor's bound
  /// targets.
  double deletion_tendency(GeneId deleted) const;
  double gene_tendency(GeneId gene) const;
  double bound_tendency(GeneId factor) const;
  /// The log-odds that two genes move the same way in the deletions that change both.
  double co_movement(GeneId x, GeneId y) const;
  /// From -1 to 1: how the gene moved in deletions with profiles like this one. Quickest in runs of one
  /// deletion.
  double similar_deletions(GeneId deleted, GeneId gene);

 private:
  struct Change {
    GeneId other;
    int fell;  ///< 1 or -1.
  };
  void propagate(const std::function<bool(const Effect&)>& is_hidden);
  void share_within_factors();

  const PathProblem* problem_;
  std::vector<std::vector<Change>> by_deletion_;
  std::vector<std::vector<Change>> by_gene_;
  std::vector<std::array<double, 2>> bound_counts_;  ///< Activated and repressed.
  // Beliefs are half log-odds, the form in which parities multiply as hyperbolic tangents.
  std::vector<double> from_paths_;
  std::vector<double> from_factor_;
  std::vector<double> factor_beliefs_;
  std::optional<GeneId> compared_;
  std::vector<double> similarities_;
};

}  // namespace genelace
