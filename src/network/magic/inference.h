// Exact inference in any acyclic discrete Bayesian network, by passing messages over a tree of cliques,
// and learning its tables by expectation-maximisation.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/bayes_net.h"

namespace genelace {

/// One state for each node. A string, so that patterns can be hashed and compared.
using Observation = std::string;
inline constexpr char kUnobserved = 127;

/// Compiled from a network's structure alone, so that one serves while the tables change.
class CliqueTree {
 public:
  /// An error if the structure is so entangled that its cliques exceed 4 million cells.
  explicit CliqueTree(const BayesNet& net);

  /// For each node, the posterior over it and its parents, laid out as its table is.
  /// Returns the log-probability of the observation; if that is minus infinity the posteriors are undefined.
  double infer(const BayesNet& net, const Observation& observed,
               std::vector<std::vector<double>>& families) const;

 private:
  /// For each cell of a clique, the matching cell of a table over some of its variables.
  using CellMap = std::vector<uint32_t>;

  /// A variable, and those joined to it when it is eliminated. Its own state changes fastest among the cells.
  struct Clique {
    size_t variable = 0;
    std::vector<size_t> members;  ///< The separator, and then the variable.
    size_t cells = 1;
    size_t offset = 0;  ///< Of its cells in the working memory.
    size_t message_offset = 0;
    size_t parent = 0;    ///< Itself, for a root.
    CellMap from_parent;  ///< The parent's cells to the separator's.
  };
  struct Family {
    size_t clique = 0;
    CellMap cells;
  };

  static CellMap map_cells(const BayesNet& net, const Clique& clique, std::span<const size_t> variables);
  double collect(const BayesNet& net, std::span<double> cells, std::span<double> messages) const;
  void distribute(const BayesNet& net, std::span<double> cells, std::span<const double> messages) const;

  std::vector<Clique> cliques_;  ///< In the order of elimination.
  std::vector<Family> families_;
  size_t cell_count_ = 0;
  size_t message_count_ = 0;
};

struct CountedObservation {
  Observation states;
  double count = 0;
};

struct EmOptions {
  double prior_strength = 10;  ///< Each row of the starting tables counts as this many observations.
  size_t max_rounds = 60;
  double tolerance = 1e-6;  ///< It stops when a round gains less than this share of the log-likelihood.
};

BayesNet learn_tables(const BayesNet& start, std::span<const CountedObservation> data,
                      const EmOptions& options = {});

}  // namespace genelace
