#include "network/magic/inference.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>
#include <utility>

#include "core/error.h"
#include "core/parallel.h"
#include "core/strings.h"

namespace genelace {
namespace {

constexpr double kMaxCells = 4e6;

std::vector<size_t> family_of(const BayesNet& net, size_t node) {
  std::vector<size_t> family = net[node].parents;
  family.push_back(node);
  return family;
}

void join_all(const auto& variables, std::vector<std::set<size_t>>& neighbours) {
  for (const size_t x : variables) {
    for (const size_t y : variables) {
      if (x != y) neighbours[x].insert(y);
    }
  }
}

/// Expected counts for each cell of each table.
struct Expectation {
  std::vector<std::vector<double>> counts;
  double log_likelihood = 0;

  void add(const std::vector<std::vector<double>>& tables, double weight) {
    counts.resize(tables.size());
    for (size_t node = 0; node < tables.size(); ++node) {
      counts[node].resize(tables[node].size());
      for (size_t cell = 0; cell < tables[node].size(); ++cell) {
        counts[node][cell] += weight * tables[node][cell];
      }
    }
  }
};

Expectation expect(const CliqueTree& tree, const BayesNet& net, std::span<const CountedObservation> data) {
  constexpr size_t kBlock = 512;  // Fixed, so that sums are added in one order at any thread count.
  Expectation total;
  const auto blocks = parallel_map((data.size() + kBlock - 1) / kBlock, [&](size_t block) {
    Expectation part;
    std::vector<std::vector<double>> families;
    for (const auto& [states, count] :
         data.subspan(block * kBlock, std::min(kBlock, data.size() - block * kBlock))) {
      const double log_probability = tree.infer(net, states, families);
      if (std::isinf(log_probability)) continue;  // The tables rule it out.
      part.add(families, count);
      part.log_likelihood += count * log_probability;
    }
    return part;
  });
  for (const Expectation& part : blocks) {
    if (!part.counts.empty()) total.add(part.counts, 1);
    total.log_likelihood += part.log_likelihood;
  }
  return total;
}

}  // namespace

CliqueTree::CliqueTree(const BayesNet& net) {
  std::vector<std::set<size_t>> neighbours(net.size());
  for (size_t node = 0; node < net.size(); ++node) join_all(family_of(net, node), neighbours);
  const auto clique_cells = [&](size_t node) {
    double cells = net[node].states.size();
    for (const size_t other : neighbours[node]) cells *= net[other].states.size();
    return cells;
  };

  // Always eliminating the variable with the smallest clique keeps cliques small, and is optimal for trees.
  std::vector<size_t> remaining(net.size());
  std::iota(remaining.begin(), remaining.end(), 0);
  std::vector<size_t> clique_of(net.size());
  while (!remaining.empty()) {
    const size_t node = std::ranges::min(remaining, {}, [&](size_t other) {
      return std::pair(neighbours[other].size() > 1, clique_cells(other));
    });
    if (cell_count_ + clique_cells(node) > kMaxCells) {
      throw Error("node " + in_quotes(net[node].id) +
                  ": the network is too entangled here for exact inference");
    }
    clique_of[node] = cliques_.size();
    Clique& clique = cliques_.emplace_back(Clique{node,
                                                  {neighbours[node].begin(), neighbours[node].end()},
                                                  static_cast<size_t>(clique_cells(node)),
                                                  cell_count_,
                                                  message_count_});
    clique.members.push_back(node);
    cell_count_ += clique.cells;
    message_count_ += clique.cells / net[node].states.size();
    join_all(neighbours[node], neighbours);
    for (const size_t other : neighbours[node]) neighbours[other].erase(node);
    std::erase(remaining, node);
  }

  const auto first_clique = [&](std::span<const size_t> variables) {
    return clique_of[std::ranges::min(variables, {}, [&](size_t v) { return clique_of[v]; })];
  };
  for (Clique& clique : cliques_) {
    const auto separator = std::span(clique.members).first(clique.members.size() - 1);
    clique.parent = separator.empty() ? clique_of[clique.variable] : first_clique(separator);
    if (!separator.empty()) clique.from_parent = map_cells(net, cliques_[clique.parent], separator);
  }
  for (size_t node = 0; node < net.size(); ++node) {
    const std::vector<size_t> family = family_of(net, node);
    families_.push_back({first_clique(family), map_cells(net, cliques_[first_clique(family)], family)});
  }
}

CliqueTree::CellMap CliqueTree::map_cells(const BayesNet& net, const Clique& clique,
                                          std::span<const size_t> variables) {
  CellMap map(clique.cells);
  std::vector<size_t> states(net.size());
  for (size_t cell = 0; cell < clique.cells; ++cell) {
    size_t rest = cell;
    for (size_t i = clique.members.size(); i-- > 0; rest /= net[clique.members[i]].states.size()) {
      states[clique.members[i]] = rest % net[clique.members[i]].states.size();
    }
    for (const size_t variable : variables) {
      map[cell] = map[cell] * net[variable].states.size() + states[variable];
    }
  }
  return map;
}

double CliqueTree::collect(const BayesNet& net, std::span<double> cells, std::span<double> messages) const {
  constexpr double kSmall = 1e-100;
  double log_probability = 0;
  double scale = 1;
  for (const Clique& clique : cliques_) {
    const size_t states = net[clique.variable].states.size();
    const auto message = messages.subspan(clique.message_offset, clique.cells / states);
    double total = 0;
    for (size_t row = 0, cell = clique.offset; row < message.size(); total += message[row++]) {
      for (size_t state = 0; state < states; ++state) message[row] += cells[cell++];
    }
    if (total <= 0) return -std::numeric_limits<double>::infinity();
    scale *= total;
    if (scale < kSmall || scale > 1 / kSmall) log_probability += std::log(std::exchange(scale, 1));
    // Scaled to a mean of 1, so that a parent of hundreds of children does not underflow.
    const double factor = clique.from_parent.empty() ? 0 : message.size() / total;
    if (factor > 0) scale /= message.size();
    for (size_t cell = 0; cell < clique.from_parent.size(); ++cell) {
      cells[cliques_[clique.parent].offset + cell] *= message[clique.from_parent[cell]] * factor;
    }
  }
  return log_probability + std::log(scale);
}

void CliqueTree::distribute(const BayesNet& net, std::span<double> cells,
                            std::span<const double> messages) const {
  std::vector<double> separator;
  for (size_t i = cliques_.size(); i-- > 0;) {
    const Clique& clique = cliques_[i];
    const size_t states = net[clique.variable].states.size();
    separator.assign(clique.cells / states, clique.from_parent.empty() ? 1 : 0);
    for (size_t cell = 0; cell < clique.from_parent.size(); ++cell) {
      separator[clique.from_parent[cell]] += cells[cliques_[clique.parent].offset + cell];
    }
    for (size_t row = 0, cell = clique.offset; row < separator.size(); ++row) {
      const double sent = messages[clique.message_offset + row];
      const double factor = sent > 0 ? separator[row] / sent : 0;
      for (size_t state = 0; state < states; ++state) cells[cell++] *= factor;
    }
  }
}

double CliqueTree::infer(const BayesNet& net, const Observation& observed,
                         std::vector<std::vector<double>>& families) const {
  std::vector<double> cells(cell_count_, 1);
  std::vector<double> messages(message_count_);
  for (size_t node = 0; node < net.size(); ++node) {
    const auto& [clique, map] = families_[node];
    const uint32_t states = net[node].states.size();
    for (size_t cell = 0; cell < map.size(); ++cell) {
      const bool agrees =
          observed[node] == kUnobserved || map[cell] % states == static_cast<uint8_t>(observed[node]);
      cells[cliques_[clique].offset + cell] *= agrees ? net[node].table[map[cell]] : 0;
    }
  }
  const double log_probability = collect(net, cells, messages);
  if (std::isinf(log_probability)) return log_probability;
  distribute(net, cells, messages);

  families.resize(net.size());
  for (size_t node = 0; node < net.size(); ++node) {
    const auto& [clique, map] = families_[node];
    families[node].assign(net[node].table.size(), 0);
    for (size_t cell = 0; cell < map.size(); ++cell) {
      families[node][map[cell]] += cells[cliques_[clique].offset + cell];
    }
  }
  return log_probability;
}

BayesNet learn_tables(const BayesNet& start, std::span<const CountedObservation> data,
                      const EmOptions& options) {
  const CliqueTree tree(start);
  BayesNet net = start;
  double before = -std::numeric_limits<double>::infinity();
  for (size_t round = 0; round < options.max_rounds; ++round) {
    const auto [counts, log_likelihood] = expect(tree, net, data);
    for (size_t node = 0; node < counts.size(); ++node) {
      const size_t states = net[node].states.size();
      for (size_t cell = 0; cell < counts[node].size(); ++cell) {
        const auto row = std::span(counts[node]).subspan(cell / states * states, states);
        net[node].table[cell] = (counts[node][cell] + options.prior_strength * start[node].table[cell]) /
                                std::accumulate(row.begin(), row.end(), options.prior_strength);
      }
    }
    if (std::abs(log_likelihood - before) <= options.tolerance * std::abs(log_likelihood)) break;
    before = log_likelihood;
  }
  return net;
}

}  // namespace genelace
