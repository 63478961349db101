// Small random problems against trying every configuration of the paper's factor graph.
#include <map>
#include <numeric>
#include <set>

#include "math/logistic_fit.h"
#include "pathways/coherence.h"
#include "pathways/design.h"
#include "support/testing.h"

namespace genelace {
namespace {

constexpr GeneId kGenes = 7;

struct Case {
  std::vector<DeletionProfile> profiles;
  PathProblem problem;
};

Case random_case(uint64_t seed, GeneId genes = kGenes, size_t edge_count = 9) {
  Random random(seed);
  std::vector<PhysicalEdge> edges;
  std::set<std::pair<GeneId, GeneId>> taken;
  while (edges.size() < edge_count) {
    const GeneId a = random.below(genes);
    const GeneId b = random.below(genes);
    if (a == b || !taken.emplace(a, b).second) continue;
    const bool binds = random.chance(0.65);
    edges.push_back({a, b, binds ? EdgeType::kBinding : EdgeType::kProtein, random.chance(0.15) ? -2.0 : 2.0,
                     binds, random.chance(0.1) ? -1 : 0});
  }
  Case made;
  for (GeneId deleted = 0; deleted < genes / 2; ++deleted) {
    DeletionProfile& profile = made.profiles.emplace_back(DeletionProfile{.deleted = deleted});
    for (GeneId gene = 0; gene < genes; ++gene) {
      if (random.chance(0.8)) {
        profile.measurements.push_back(
            {gene, random.chance(0.5) ? 1.0F : -1.0F, random.chance(0.5) ? 0.01F : 1e-5F});
      }
    }
    call_responses(profile, {});
  }
  made.problem = find_paths(edges, Knockouts(made.profiles, genes), {});
  return made;
}

/// An edge's state is absent (4), or a sign (bit 0) and a direction (bit 1).
double paper_score(const PathProblem& problem, const std::vector<unsigned>& states) {
  double total = 0;
  for (size_t i = 0; i < states.size(); ++i) total += states[i] == 4 ? 0 : problem.edges[i].log_ratio;
  for (uint32_t e = 0; e < problem.effects.size(); ++e) {
    size_t explaining = 0;
    for (const CandidatePath& path : problem.paths_of(e)) {
      int product = 1;
      for (const auto& [edge, backward] : path.steps) {
        const int sign = states[edge] % 2 == 1 ? -1 : 1;
        product *= states[edge] == 4 || (states[edge] >= 2) != backward ? 0 : sign;
      }
      explaining += product == -problem.effects[e].change ? 1 : 0;
    }
    const double if_true = problem.effects[e].log_ratio +
                           (explaining > 0 ? explaining * std::log(0.7 / 0.299) : std::log(0.001 / 0.299));
    total += std::max(0.0, if_true);
  }
  return total;
}

struct Exhaustive {
  double gain = 0;  ///< Over explaining nothing.
  std::vector<std::set<int>>
      signs;  ///< Of each edge, in the best configurations; an absent edge may have either.
};

Exhaustive try_everything(const PathProblem& problem) {
  std::vector<std::vector<unsigned>> options;
  double baseline = paper_score(problem, std::vector<unsigned>(problem.edges_on_paths, 4));
  for (const PhysicalEdge& edge : std::span(problem.edges).first(problem.edges_on_paths)) {
    options.push_back(edge.directed ? std::vector{0U, 1U} : std::vector{0U, 1U, 2U, 3U});
    if (edge.known_sign != 0) std::erase_if(options.back(), [](unsigned state) { return state % 2 == 0; });
    if (edge.log_ratio < 0) options.back().push_back(4);
    baseline += std::max(0.0, edge.log_ratio);
  }
  Exhaustive best{-1};
  std::vector<unsigned> states(options.size());
  for (size_t code = 0;; ++code) {
    size_t rest = code;
    for (size_t i = 0; i < options.size(); rest /= options[i++].size()) {
      states[i] = options[i][rest % options[i].size()];
    }
    if (rest > 0) return best;
    const double gain = paper_score(problem, states) - baseline;
    if (gain > best.gain + 1e-6) best = {gain, std::vector<std::set<int>>(states.size())};
    for (size_t i = 0; i < states.size() && gain > best.gain - 1e-6; ++i) {
      if (states[i] != 4) best.signs[i].insert(static_cast<int>(states[i] % 2));
      if (states[i] == 4) best.signs[i].insert({1, problem.edges[i].known_sign != 0 ? 1 : 0});
    }
  }
}

TEST(Knockouts, AShuffleKeepsAnEffectForEveryChange) {
  constexpr GeneId kCount = 6;
  DeletionProfile profile{"first", 0, {{0, -3, 1e-5F}, {1, 2, 1e-5F}}};
  for (GeneId gene = 2; gene < kCount; ++gene) profile.measurements.push_back({gene, 0, 0.95F});
  call_responses(profile, {});
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    const Knockouts shuffled = Knockouts({&profile, 1}, kCount).shuffled(random);
    GeneList changed = all_genes(kCount);
    std::erase_if(changed,
                  [&](GeneId gene) { return gene == 0 || change_of(shuffled.response(0, gene)) == 0; });
    GeneList affected;
    for (const Effect& effect : shuffled.effects()) affected.push_back(effect.gene);
    EXPECT_EQ(changed, affected);
  }
}

TEST(PathwaySearch, FindsTheOptimumAndTheDeterminedSigns) {
  size_t determined = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const PathProblem problem = random_case(seed).problem;
    const Objective objective(problem);
    const Exhaustive truth = try_everything(problem);
    const Solution solution = search_configurations(objective, 1);
    ASSERT_TRUE(solution.exact);
    ASSERT_NEAR(solution.score, truth.gain, 0.02) << seed;
    EXPECT_EQ(solution.score, objective.score(solution.states));
    for (size_t i = 0; i < problem.edges_on_paths; ++i) {
      EXPECT_EQ(solution.open[i], truth.signs[i].size() == 2) << seed << ' ' << i;
      determined += solution.open[i] ? 0 : 1;
    }
  }
  EXPECT_GT(determined, 500);
}

TEST(PathwaySearch, TheMethodsForLargeProblemsBracketTheOptimum) {
  double optima = 0;
  double of_paper = 0;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const PathProblem problem = random_case(seed, 14, 19).problem;
    const Objective objective(problem);
    const Solution exact = search_configurations(objective, 1, 22);
    const Solution narrow = search_configurations(objective, 1, 5);
    const Solution paper = fix_recursively(objective);
    ASSERT_TRUE(exact.exact);
    EXPECT_EQ(narrow.score, exact.score) << seed;
    EXPECT_GE(narrow.bound, exact.score - 1e-6);
    EXPECT_LE(paper.score, exact.score);
    for (size_t i = 0; i < exact.open.size(); ++i) EXPECT_TRUE(exact.open[i] || !narrow.open[i]);
    optima += exact.score;
    of_paper += paper.score;
  }
  EXPECT_GT(of_paper, 0.9 * optima);
}

/// The sign of the first of the shortest paths to each gene, found breadth first; binding edges are tried
/// first.
std::map<GeneId, int> outcome(const PathwayModel& model, const Knockouts& knockouts, GeneId deleted,
                              unsigned represses) {
  std::map<GeneId, int> changes;
  std::vector<std::pair<GeneList, int>> routes{{{deleted}, -1}};
  for (size_t next = 0; next < routes.size() && routes[next].first.size() <= model.max_length; ++next) {
    for (size_t turn = 0; turn < 2 * model.edges.size(); ++turn) {
      const size_t i = turn % model.edges.size();
      const PhysicalEdge& edge = model.edges[i].edge;
      auto [genes, sign] = routes[next];
      const bool binds = edge.type == EdgeType::kBinding;
      if (binds != (turn == i) || model.edges[i].explaining == 0 || edge.source != genes.back() ||
          std::ranges::count(genes, edge.target) > 0) {
        continue;
      }
      const bool refuted = std::ranges::any_of(
          genes, [&](GeneId g) { return knockouts.response(g, edge.target) == Response::kUnchanged; });
      genes.push_back(edge.target);
      routes.emplace_back(genes, (represses >> i & 1U) == 1 ? -sign : sign);
      if (binds && !refuted) changes.emplace(edge.target, routes.back().second);
    }
  }
  return changes;
}

std::vector<unsigned> consistent_signs(const PathwayModel& model) {
  std::vector<unsigned> consistent;
  for (unsigned represses = 0; represses < 1U << model.edges.size(); ++represses) {
    bool fits = true;
    for (size_t i = 0; i < model.edges.size(); ++i) {
      fits = fits && (model.edges[i].edge.known_sign == 0 || (represses >> i & 1U) == 1);
    }
    for (const ModelPath& path : model.paths) {
      int change = -1;
      for (const uint32_t edge : path.edges) change *= (represses >> edge & 1U) == 1 ? -1 : 1;
      fits = fits && (!path.explains || change == path.effect.change);
    }
    if (fits) consistent.push_back(represses);
  }
  return consistent;
}

TEST(PathwayDesign, BitsAreTheMutualInformationOfOutcomeAndSigns) {
  size_t informative = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const auto [profiles, problem] = random_case(seed);
    const Objective objective(problem);
    const Knockouts knockouts(profiles, kGenes);
    const PathwayModel model = describe_solution(objective, search_configurations(objective, 1),
                                                 std::vector<double>(problem.edges.size()));
    const std::vector<unsigned> consistent = consistent_signs(model);
    for (GeneId gene = kGenes / 2; gene < kGenes; ++gene) {
      std::map<std::map<GeneId, int>, double> chances;
      for (const unsigned represses : consistent) {
        chances[outcome(model, knockouts, gene, represses)] += 1.0 / consistent.size();
      }
      double entropy = 0;
      for (const auto& [changes, chance] : chances) entropy -= chance * std::log2(chance);
      const std::vector<Experiment> ranked = Designer(model, knockouts, {gene}).ranked();
      EXPECT_NEAR(ranked.empty() ? 0 : ranked[0].bits, entropy, 1e-9) << seed;
      informative += ranked.size();
    }
  }
  EXPECT_GT(informative, 50);
}

TEST(Responses, UnchangedNeedsATightEstimate) {
  DeletionProfile profile{.measurements = {{0, 0.05F, 0.6F},
                                           {1, 0.9F, 0.3F},
                                           {2, kMissing, 0.5F},
                                           {3, -0.4F, 0.001F},
                                           {4, 0.01F, 0.99F, kMissing, 2}}};
  call_responses(profile, {});
  std::vector<Response> responses(5);
  std::ranges::transform(profile.measurements, responses.begin(), &Measurement::response);
  EXPECT_THAT(responses, ElementsAre(Response::kUnchanged, Response::kUnknown, Response::kUnknown,
                                     Response::kDown, Response::kUnknown));
  EXPECT_NEAR(log_ratio_of(0.05), (3.841459 - std::log(3)) / 2, 1e-5);
  EXPECT_EQ(log_ratio_of(0), log_ratio_of(1e-100));
}

TEST(Coherence, MatchesTheFormulaAndTheShareOfAllSets) {
  const DeletionProfile profile{
      .deleted = 9,
      .measurements = {
          {0, 1, 0.025F}, {1, 2, 0.025F}, {2, -1, 0.16F}, {3, 1, 0.9F}, {4, -1, 0.3F}, {5, 1, 0.4F}}};
  const Coherence found = coherence(profile, {0, 1, 3}, 20'000, 1);
  EXPECT_EQ(found.genes, 2);
  EXPECT_NEAR(found.z, 2 * 1.959964 / std::numbers::sqrt2, 1e-4);
  EXPECT_NEAR(found.p_value, 0.1, 0.01);  // One of the ten pairs.
}

TEST(LogisticFit, RecoversTheWeightsThatMadeTheData) {
  Random random(1);
  std::vector<Example> examples;
  for (size_t i = 0; i < 20'000; ++i) {
    const double x = random.normal();
    examples.push_back({{1, x}, random.chance(1 / (1 + std::exp(0.5 - 2 * x)))});
  }
  EXPECT_THAT(fit_logistic(examples, {0, 0}, 1),
              ElementsAre(testing::DoubleNear(-0.5, 0.06), testing::DoubleNear(2, 0.08)));
  EXPECT_THAT(fit_logistic({}, {0, 1}, 1), ElementsAre(0, 1));
}

}  // namespace
}  // namespace genelace
