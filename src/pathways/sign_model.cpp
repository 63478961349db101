#include "pathways/sign_model.h"

#include <cmath>
#include <map>

#include "core/parallel.h"
#include "core/random.h"
#include "math/distributions.h"
#include "math/logistic_fit.h"
#include "pathways/sign_evidence.h"

namespace genelace {
namespace {

constexpr size_t kFoldCount = 5;
/// How often the change in a bound gene, when its factor is deleted, shows the edge's true sign.
constexpr double kDirectReliability = 0.95;

/// The predictors are fitted to edges that answered a deletion. This is how far they carry over to an edge
/// that shows no sign of being in use; one whose gene moves in similar deletions is trusted like a direct
/// observation.
constexpr double kIdleReliability = 0.85;

enum EdgePredictor : uint8_t { kConstant, kBoundTendency, kSimilarDeletions };

struct Case {
  size_t fold = 0;
  uint32_t edge = 0;
  Example example;
};
using Cases = std::vector<Case>;

std::vector<double> fit(const Cases& cases, const std::vector<double>& usual,
                        size_t without_fold = kFoldCount) {
  std::vector<Example> examples;
  for (const Case& item : cases) {
    if (item.fold != without_fold) examples.push_back(item.example);
  }
  return fit_logistic(examples, usual, 1);
}

template <typename Vote>
NamedAccuracy accuracy(std::string name, const Cases& cases, const Vote& vote) {
  double right = 0;
  for (const Case& item : cases) {
    const double margin = item.example.positive ? vote(item) : -vote(item);
    right += margin == 0 ? 0.5 : static_cast<double>(margin > 0);
  }
  return {std::move(name), right / cases.size()};
}

NamedAccuracy of_model(std::string name, const Cases& cases, const std::vector<double>& usual) {
  const auto weights = parallel_map(kFoldCount, [&](size_t fold) { return fit(cases, usual, fold); });
  return accuracy(std::move(name), cases,
                  [&](const Case& item) { return log_odds(weights[item.fold], item.example.features); });
}

NamedAccuracy of_feature(std::string name, const Cases& cases, size_t feature) {
  return accuracy(std::move(name), cases, [&](const Case& item) { return item.example.features[feature]; });
}

class Trainer {
 public:
  Trainer(const PathProblem& problem, const Knockouts& knockouts, uint64_t seed)
      : problem_(&problem), knockouts_(&knockouts), seed_(seed) {
    for (uint32_t i = 0; i < problem.edges.size(); ++i) {
      if (problem.edges[i].type == EdgeType::kBinding) binding_.push_back(i);
    }
    std::ranges::stable_sort(binding_, {}, [&](uint32_t i) { return problem.edges[i].source; });
  }

  const std::vector<uint32_t>& binding_edges() const { return binding_; }

  std::vector<double> features(SignEvidence& evidence, uint32_t index) const {
    const PhysicalEdge& edge = problem_->edges[index];
    return {1,
            evidence.bound_tendency(edge.source),
            evidence.similar_deletions(edge.source, edge.target),
            evidence.factor_vote(index),
            evidence.gene_tendency(edge.target),
            evidence.co_movement(edge.source, edge.target)};
  }

  /// Hides one fold, of single effects or of whole deletions, and describes what was hidden by what is left.
  void add_cases(size_t fold, bool whole_deletions, Cases& edges, Cases& effects) const {
    const auto is_hidden = [&](const Effect& effect) {
      return Random(seed_, uint64_t{effect.deleted} << 32U | (whole_deletions ? 0 : effect.gene + 1))
                 .below(kFoldCount) == fold;
    };
    SignEvidence evidence(*problem_, *knockouts_, is_hidden);
    for (const uint32_t i : binding_) {
      const PhysicalEdge& edge = problem_->edges[i];
      const int label = knockouts_->shown_sign(edge);
      if (label != 0 && is_hidden({edge.source, edge.target})) {
        edges.push_back({fold, i, {features(evidence, i), label > 0}});
      }
    }
    for (uint32_t i = 0; i < problem_->effects.size() && !whole_deletions; ++i) {
      const Effect& effect = problem_->effects[i];
      if (!is_hidden(effect)) continue;
      effects.push_back(
          {fold,
           0,
           {{1, evidence.path_vote(i), evidence.deletion_tendency(effect.deleted),
             evidence.gene_tendency(effect.gene), evidence.similar_deletions(effect.deleted, effect.gene)},
            effect.change < 0}});
    }
  }

 private:
  const PathProblem* problem_;
  const Knockouts* knockouts_;
  uint64_t seed_;
  std::vector<uint32_t> binding_;
};

/// A factor's edges are far from independent, so n of them count as the root of n.
Cases weighted_by_factor(Cases cases, const PathProblem& problem) {
  std::map<GeneId, double> counts;
  for (const Case& item : cases) ++counts[problem.edges[item.edge].source];
  for (Case& item : cases) item.example.weight = 1 / std::sqrt(counts[problem.edges[item.edge].source]);
  return cases;
}

Cases joined(std::span<const Cases> parts) {
  Cases all;
  for (const Cases& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace

SignModel fit_sign_model(const PathProblem& problem, const Knockouts& knockouts, uint64_t seed) {
  const std::vector<double> usual_for_edges{0, 1, 1, 1, 0, 0};
  const std::vector<double> usual_for_effects{0, 1, 0, 0, 0};
  const Trainer trainer(problem, knockouts, seed);
  std::vector<Cases> edge_folds(2 * kFoldCount);
  std::vector<Cases> effect_folds(2 * kFoldCount);
  parallel_for(2 * kFoldCount, [&](size_t i) {
    trainer.add_cases(i % kFoldCount, i >= kFoldCount, edge_folds[i], effect_folds[i]);
  });
  const Cases effects = joined(effect_folds);
  const Cases of_deleted = weighted_by_factor(joined(std::span(edge_folds).first(kFoldCount)), problem);
  const Cases of_undeleted = weighted_by_factor(joined(std::span(edge_folds).last(kFoldCount)), problem);

  SignModel model{std::vector<double>(problem.edges.size(), kMissing)};
  model.effects = {effects.size(),
                   {of_model("all clues", effects, usual_for_effects), of_feature("paths alone", effects, 1),
                    of_feature("the deletion's usual direction", effects, 2),
                    of_feature("the gene's usual direction", effects, 3),
                    accuracy("always up", effects, [](const Case&) { return -1.0; })}};
  model.edges = {of_deleted.size(),
                 {of_model("all clues", of_deleted, usual_for_edges),
                  of_model("with all of the factor's own data hidden", of_undeleted, usual_for_edges),
                  of_feature("the factor's usual sign", of_deleted, kBoundTendency),
                  of_feature("always activates", of_deleted, kConstant)}};

  const std::array weights{fit(of_undeleted, usual_for_edges), fit(of_deleted, usual_for_edges)};
  std::map<uint32_t, const Example*> without_own_label;
  for (const Case& item : of_deleted) without_own_label[item.edge] = &item.example;
  SignEvidence evidence(problem, knockouts, [](const Effect&) { return false; });
  for (const uint32_t i : trainer.binding_edges()) {
    const PhysicalEdge& edge = problem.edges[i];
    const int label = knockouts.shown_sign(edge);
    const bool has_own_data = knockouts.is_deleted(edge.source) || evidence.bound_tendency(edge.source) != 0;
    const std::vector<double> predictors =
        label != 0 ? without_own_label.at(i)->features : trainer.features(evidence, i);
    const double reliability =
        std::lerp(kIdleReliability, kDirectReliability, std::abs(predictors[kSimilarDeletions]));
    const double before = std::lerp(1 - reliability, reliability,
                                    logistic(log_odds(weights[has_own_data ? 1 : 0], predictors)));
    model.p_activates[i] = edge.known_sign != 0 ? (1 + label) / 2.0
                                                : logistic(logit(before) + label * logit(kDirectReliability));
  }
  return model;
}

}  // namespace genelace
