// From measurements to verdicts: changed, unchanged or unknown.
#pragma once

#include <optional>
#include <span>

#include "core/random.h"
#include "core/regulation.h"

namespace genelace {

/// The paper's likelihood ratio for an observation with this P-value, as a capped logarithm.
double log_ratio_of(double p_value);

/// What is left empty depends on the table: P < 0.02; or an adjusted P < 0.05 and 1.5-fold; or 1.5-fold.
struct ChangeRule {
  std::optional<double> p_value;
  std::optional<double> fold_change;
};

/// Sets each response. A gene is unchanged only if its 90% interval lies within the fold change; with no
/// measure of error, if it lies within half of that on the log scale.
void call_responses(DeletionProfile& profile, const ChangeRule& rule);

struct Effect {
  GeneId deleted = 0;
  GeneId gene = 0;
  int change = 0;  ///< 1 or -1.
  double log_ratio = 0;
};

/// All profiles together. Where repeats of a deletion disagree about a gene, its response is unknown.
class Knockouts {
 public:
  Knockouts(std::span<const DeletionProfile> profiles, size_t gene_count);

  size_t gene_count() const { return profile_of_.size(); }
  bool is_deleted(GeneId gene) const { return profile_of_[gene] != kNone; }
  const GeneList& deleted_genes() const { return deleted_; }
  Response response(GeneId deleted, GeneId gene) const {
    return is_deleted(deleted) ? responses_[profile_of_[deleted]][gene] : Response::kUnknown;
  }
  /// A binding edge's sign as it is known, or as deleting its factor shows it; 0 if neither.
  int shown_sign(const PhysicalEdge& edge) const;
  /// By deleted gene and then changed gene, without each deleted gene's own drop.
  const std::vector<Effect>& effects() const { return effects_; }
  std::span<const Effect> effects_of(GeneId deleted) const;
  /// With the responses of the measured genes exchanged among them at random.
  Knockouts shuffled(Random& random) const;

 private:
  static constexpr uint32_t kNone = UINT32_MAX;
  void add(GeneId deleted, std::span<const DeletionProfile* const> repeats);

  std::vector<uint32_t> profile_of_;
  GeneList deleted_;
  std::vector<std::vector<Response>> responses_;
  std::vector<Effect> effects_;
};

}  // namespace genelace
