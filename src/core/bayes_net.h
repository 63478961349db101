// A discrete Bayesian network.
#pragma once

#include <string>
#include <vector>

namespace genelace {

struct BayesNode {
  std::string id;
  std::vector<std::string> states;
  std::vector<size_t> parents;
  /// A row of probabilities over the states for each combination of the parents' states, the last parent's
  /// changing fastest.
  std::vector<double> table;
};

using BayesNet = std::vector<BayesNode>;

/// The nodes, each after its parents; an error if there is a cycle.
std::vector<size_t> parents_first(const BayesNet& net);

/// An error that names the node, if the structure has a cycle or a table is not a set of distributions.
void validate(const BayesNet& net);

}  // namespace genelace
