#include <numeric>

#include "math/diffusion.h"
#include "math/distributions.h"
#include "math/neural_network.h"
#include "support/testing.h"

namespace genelace {
namespace {

constexpr size_t kGenes = 70;
using Square = std::vector<std::vector<double>>;

Square dense(const ScoredPairs& links) {
  Square matrix(kGenes, std::vector<double>(kGenes));
  for (const auto& [a, b, weight] : links) matrix[a][b] = matrix[b][a] = weight;
  return matrix;
}

double dot(const std::vector<double>& x, const std::vector<double>& y) {
  return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

Square summed_powers(const Square& adjacency, double persistence, size_t steps) {
  const std::vector<double> ones(kGenes, 1);
  Square step = adjacency;
  for (size_t i = 0; i < kGenes; ++i) {
    for (size_t j = 0; j < kGenes; ++j) {
      step[i][j] *= persistence / std::sqrt(dot(adjacency[i], ones) * dot(adjacency[j], ones));
    }
  }
  Square power = step;
  Square sum = step;
  for (size_t k = 1; k < steps; ++k) {
    const Square before = power;
    for (size_t i = 0; i < kGenes; ++i) {
      for (size_t j = 0; j < kGenes; ++j) sum[i][j] += power[i][j] = dot(before[i], step[j]);
    }
  }
  return sum;
}

TEST(Diffusion, MatchesDenseMatrixPowers) {
  Random random(1);
  const ScoredPairs links = random_links(kGenes, 0.15, random);
  const Square expected = summed_powers(dense(links), 0.8, 5);
  const Diffusion diffusion(links, kGenes,
                            {.persistence = 0.8F, .steps = 5, .added_degree = 0, .frontier = kGenes});

  ScoredPairs all = random_links(kGenes, 1, random);
  const std::vector<float> values = diffusion.between(all);
  for (size_t i = 0; i < all.size(); ++i) {
    ASSERT_NEAR(values[i], all[i].score = expected[all[i].a][all[i].b], 1e-6);
  }
  const ScoredPairs nearest = diffusion.nearest(4, std::vector<bool>(kGenes, true));
  EXPECT_TRUE(
      std::ranges::equal(nearest, best_of_each_gene(all, kGenes, 4), {}, &ScoredPair::key, &ScoredPair::key));
  DiffusionBuffers buffers;
  EXPECT_NEAR(diffusion.spread(std::vector<GeneList>{{}, {2, 5}}, buffers)[9][1],
              expected[9][2] + expected[9][5], 1e-6);
}

TEST(Graph, CosinesMatchDenseRows) {
  Random random(2);
  const ScoredPairs links = random_links(kGenes, 0.2, random);
  const ScoredPairs wanted = random_links(kGenes, 0.3, random);
  const Square rows = dense(links);
  const std::vector<float> cosines = row_cosines(Graph(links, kGenes), wanted);
  for (size_t i = 0; i < wanted.size(); ++i) {
    const auto& x = rows[wanted[i].a];
    const auto& y = rows[wanted[i].b];
    ASSERT_NEAR(cosines[i], dot(x, y) / std::sqrt(dot(x, x) * dot(y, y)), 1e-6);
  }
}

TEST(NeuralNetwork, RecoversANonlinearProbabilityAndABaseRate) {
  Random random(3);
  const auto truth = [](double x, double y) { return logistic(3 * (x - 50) / 10 * y); };
  FeatureColumns features(3);
  Columns targets(2);
  std::vector<uint32_t> examples;
  for (uint32_t i = 0; i < 20'000; ++i) {
    features[0].emplace_back(40 + 20 * random.uniform());
    features[1].emplace_back(2 * random.uniform() - 1);
    features[2].emplace_back(7);
    targets[0].push_back(random.chance(truth(features[0][i], features[1][i])) ? 1 : 0);
    targets[1].push_back(i % 2 == 0 ? kMissing : 0.2F);
    examples.push_back(i);
  }
  const Columns log_odds = NeuralNetwork(features, examples, targets, {.input_dropout = 0}).predict(features);
  double error = 0;
  for (size_t i = 0; i < examples.size(); ++i) {
    error += std::abs(logistic(log_odds[0][i]) - truth(features[0][i], features[1][i])) / examples.size();
    ASSERT_NEAR(logistic(log_odds[1][i]), 0.2, 0.02);
  }
  EXPECT_LT(error, 0.03);
}

TEST(Diffusion, ANarrowFrontierLosesLittleOfTheNearestGenes) {
  Random random(4);
  constexpr size_t kMany = 600;
  const ScoredPairs links = random_links(kMany, 0.01, random);
  const std::vector<bool> all(kMany, true);
  const ScoredPairs exact = Diffusion(links, kMany, {.steps = 4, .frontier = kMany}).nearest(5, all);
  const std::vector<float> local = Diffusion(links, kMany, {.steps = 4}).between(exact);
  for (size_t i = 0; i < exact.size(); ++i) ASSERT_NEAR(local[i] / exact[i].score, 1, 0.05);
}

}  // namespace
}  // namespace genelace
