#include "pathways/sign_evidence.h"

#include <cmath>
#include <utility>

#include "math/distributions.h"

namespace genelace {
namespace {

// A correlation of c stands for agreement (1 + c) / 2 of the time.
constexpr double kDirectPath = 0.9;
constexpr double kIndirectPath = 0.6;
constexpr double kEdgeWithFactor = 0.8;
constexpr double kActivationPrior = 0.1;
constexpr double kKnown = 10;
constexpr size_t kSweeps = 12;

double log_odds_of(double yes, double no, double pseudocount) {
  return std::log((yes + pseudocount) / (no + pseudocount));
}

double through(double correlation, double belief) { return std::atanh(correlation * std::tanh(belief)); }

template <typename Changes>
double tendency(const Changes& changes) {
  const double falls = std::ranges::count_if(changes, [](const auto& change) { return change.fell > 0; });
  return log_odds_of(falls, changes.size() - falls, 1);
}

/// How far a path's parity can be trusted.
double trust(const PathProblem& problem, const CandidatePath& path) {
  if (path.steps.size() == 1) return kDirectPath;
  double correlation = kIndirectPath / std::sqrt(problem.paths_of(path.effect).size());
  for (const Step& step : path.steps) {
    correlation *= std::min(1.0, 2 * logistic(problem.edges[step.edge].log_ratio));
  }
  return correlation;
}

}  // namespace

SignEvidence::SignEvidence(const PathProblem& problem, const Knockouts& knockouts,
                           const std::function<bool(const Effect&)>& is_hidden)
    : problem_(&problem),
      by_deletion_(knockouts.gene_count()),
      by_gene_(knockouts.gene_count()),
      bound_counts_(knockouts.gene_count()),
      from_paths_(problem.edges_on_paths),
      from_factor_(problem.edges_on_paths),
      factor_beliefs_(knockouts.gene_count()) {
  for (const Effect& effect : knockouts.effects()) {
    if (is_hidden(effect)) continue;
    by_deletion_[effect.deleted].push_back({effect.gene, -effect.change});
    by_gene_[effect.gene].push_back({effect.deleted, -effect.change});
  }
  for (const PhysicalEdge& edge : problem.edges) {
    if (edge.type != EdgeType::kBinding || is_hidden({edge.source, edge.target})) continue;
    const int sign = knockouts.shown_sign(edge);
    if (sign != 0 && edge.source != edge.target) ++bound_counts_[edge.source][sign > 0 ? 0 : 1];
  }
  propagate(is_hidden);
}

/// Sum-product over soft parity constraints.
void SignEvidence::propagate(const std::function<bool(const Effect&)>& is_hidden) {
  for (size_t i = 0; i < from_paths_.size(); ++i) {
    const PhysicalEdge& edge = problem_->edges[i];
    if (edge.type == EdgeType::kProtein) from_paths_[i] = kActivationPrior;
    if (edge.known_sign != 0 && !is_hidden({edge.source, edge.target})) {
      from_paths_[i] = kKnown * edge.known_sign;
    }
  }
  struct Constraint {
    const Steps* steps;
    double correlation;
    std::array<double, kLongestPath> messages{};
  };
  std::vector<Constraint> constraints;
  for (const CandidatePath& path : problem_->paths) {
    const Effect& effect = problem_->effects[path.effect];
    if (!is_hidden(effect)) constraints.push_back({&path.steps, -effect.change * trust(*problem_, path)});
  }
  for (size_t sweep = 0; sweep < kSweeps; ++sweep) {
    for (auto& [steps, correlation, messages] : constraints) {
      std::array<double, kLongestPath> signs{};
      for (size_t i = 0; i < steps->size(); ++i) {
        const uint32_t edge = (*steps)[i].edge;
        signs[i] = std::tanh(from_paths_[edge] + from_factor_[edge] - messages[i]);
      }
      for (size_t i = 0; i < steps->size(); ++i) {
        double others = correlation;
        for (size_t j = 0; j < steps->size(); ++j) others *= j == i ? 1 : signs[j];
        const double message = std::atanh(others);
        from_paths_[(*steps)[i].edge] += message - std::exchange(messages[i], message);
      }
    }
    share_within_factors();
  }
}

void SignEvidence::share_within_factors() {
  const auto edges = std::span(problem_->edges).first(from_paths_.size());
  std::ranges::fill(factor_beliefs_, kActivationPrior);
  std::vector<double> to_factor(edges.size());
  for (size_t i = 0; i < edges.size(); ++i) {
    if (edges[i].type == EdgeType::kBinding) {
      factor_beliefs_[edges[i].source] += to_factor[i] = through(kEdgeWithFactor, from_paths_[i]);
    }
  }
  for (size_t i = 0; i < edges.size(); ++i) {
    if (edges[i].type == EdgeType::kBinding) {
      from_factor_[i] = through(kEdgeWithFactor, factor_beliefs_[edges[i].source] - to_factor[i]);
    }
  }
}

double SignEvidence::path_vote(uint32_t effect) const {
  double sum = 0;
  for (const CandidatePath& path : problem_->paths_of(effect)) {
    double product = trust(*problem_, path);
    for (const Step& step : path.steps) {
      product *= std::tanh(from_paths_[step.edge] + from_factor_[step.edge]);
    }
    sum += std::atanh(product);
  }
  return std::tanh(sum);
}

double SignEvidence::factor_vote(uint32_t edge) const {
  return edge < from_factor_.size() ? from_factor_[edge]
                                    : through(kEdgeWithFactor, factor_beliefs_[problem_->edges[edge].source]);
}

double SignEvidence::deletion_tendency(GeneId deleted) const { return tendency(by_deletion_[deleted]); }

double SignEvidence::gene_tendency(GeneId gene) const { return tendency(by_gene_[gene]); }

double SignEvidence::bound_tendency(GeneId factor) const {
  return log_odds_of(bound_counts_[factor][0], bound_counts_[factor][1], 0.5);
}

double SignEvidence::co_movement(GeneId x, GeneId y) const {
  if (x == y) return 0;
  std::array<double, 2> counts{};
  for (const auto& [deleted, fell] : by_gene_[x]) {
    const auto same_deletion = std::ranges::equal_range(by_gene_[y], deleted, {}, &Change::other);
    for (const Change& change : same_deletion) ++counts[change.fell == fell ? 0 : 1];
  }
  return log_odds_of(counts[0], counts[1], 1);
}

double SignEvidence::similar_deletions(GeneId deleted, GeneId gene) {
  constexpr double kNoEvidence = 0.02;
  if (std::exchange(compared_, deleted) != deleted) {
    similarities_.assign(by_deletion_.size(), 0);
    for (const auto& [changed, fell] : by_deletion_[deleted]) {
      for (const Change& change : by_gene_[changed]) similarities_[change.other] += fell * change.fell;
    }
  }
  double vote = 0;
  double total = kNoEvidence;
  for (const auto& [other, fell] : by_gene_[gene]) {
    if (other == deleted) continue;
    // The squared cosine, with its sign.
    const double weight = similarities_[other] * std::abs(similarities_[other]) /
                          ((by_deletion_[other].size() + 1.0) * (by_deletion_[deleted].size() + 1.0));
    vote += weight * fell;
    total += std::abs(weight);
  }
  return vote / total;
}

}  // namespace genelace
