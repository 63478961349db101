// Candidate paths: the physical routes by which a deletion might have changed a gene.
#pragma once

#include <functional>

#include "pathways/responses.h"
#include "pathways/solvers/parity.h"

namespace genelace {

inline constexpr size_t kLongestPath = 6;

struct Step {
  uint32_t edge = 0;
  bool backward = false;  ///< From the edge's target to its source.
};
using Steps = std::vector<Step>;

/// Walks the paths that repeat no gene, end in a binding edge, and pass no gene whose own deletion left their
/// last gene unchanged.
class PathWalker {
 public:
  PathWalker(std::span<const PhysicalEdge> edges, const Knockouts& knockouts, size_t max_length);

  using Visitor = std::function<void(GeneId, const Steps&)>;
  /// Calls `visit(last gene, steps)`. Returns false if it gave up because the walker's whole budget of steps
  /// is spent.
  bool walk(GeneId from, const Visitor& visit);

 private:
  struct Arc {
    GeneId to;
    Step step;
    bool binding;
  };

  std::vector<std::vector<Arc>> arcs_;  ///< Of each gene, binding edges first.
  const Knockouts* knockouts_;
  size_t max_length_;
  size_t budget_ = 200'000'000;
};

struct CandidatePath {
  uint32_t effect = 0;
  Steps steps;
};

struct PathProblem {
  std::vector<PhysicalEdge> edges;  ///< Those on paths come first.
  size_t edges_on_paths = 0;
  std::vector<Effect> effects;       ///< Only those with a path.
  std::vector<CandidatePath> paths;  ///< In the order of their effects.
  size_t max_length = 3;

  /// The path's demand on its edges, each of which counts 1 if it represses.
  Parity parity_of(const CandidatePath& path) const;
  std::span<const CandidatePath> paths_of(uint32_t effect) const;
  /// From the deleted gene to the changed one.
  GeneList genes_of(const CandidatePath& path) const;
};

std::vector<uint32_t> edges_of(const Steps& steps);

struct PathLimits {
  size_t max_length = 3;
  size_t max_paths = 50'000;
};

/// An error that names the setting to change, past the limit.
PathProblem find_paths(std::vector<PhysicalEdge> edges, const Knockouts& knockouts, const PathLimits& limits);

}  // namespace genelace
