// The annotated physical network: what each edge does, how sure that is, and which model it belongs to.
#pragma once

#include "pathways/search.h"

namespace genelace {

enum class EdgeStatus : uint8_t {
  kDetermined,   ///< Every best configuration gives it the same sign and direction.
  kAmbiguous,    ///< The explaining paths leave its sign free.
  kConflicting,  ///< Other paths tie with its own or beat them, or outvote its factor's deletion.
  kUncertain,    ///< The paths determine its sign, but its probability does not bear that out.
};

struct ModelEdge {
  PhysicalEdge edge;  ///< Turned the way that its explaining paths run.
  int sign = 0;       ///< In the best configuration; 0 if it explains nothing and is not known.
  double p_activates = kMissing;
  EdgeStatus status = EdgeStatus::kAmbiguous;
  std::optional<size_t>
      model;  ///< 0 holds the determined and uncertain edges; the ambiguous models follow, largest first.
  size_t paths = 0;  ///< Candidates through it.
  size_t explaining = 0;
};

struct ModelPath {
  Effect effect;
  GeneList genes;
  std::vector<uint32_t> edges;
  bool explains = false;
};

struct PathwayModel {
  std::vector<ModelEdge> edges;  ///< Those on paths, and then the other binding edges.
  std::vector<ModelPath> paths;  ///< In the order of their effects.
  size_t max_length = 3;

  size_t model_count() const;
  /// That of its first ambiguous edge, or else 0. None if it does not explain its effect.
  std::optional<size_t> model_of(const ModelPath& path) const;
  /// The genes of each model's edges.
  std::vector<GeneList> genes_of_models() const;
  /// The known signs and the explaining paths, over all edges.
  ParitySystem equations() const;
};

PathwayModel describe_solution(const Objective& objective, const Solution& solution,
                               std::span<const double> p_activates);

enum class EdgeChange : uint8_t { kNone, kSettled, kFlipped, kRemoved, kReopened, kAdded };

/// What new data did to an edge. Either model may lack it.
EdgeChange change_between(const std::optional<ModelEdge>& before, const std::optional<ModelEdge>& after,
                          bool is_reversed);

}  // namespace genelace
