// Dense linear algebra and selection, against slow and obvious versions.
#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <vector>

#include "core/parallel.h"
#include "core/selection.h"
#include "math/decompositions.h"
#include "math/nearest_rows.h"
#include "support/testing.h"

namespace genelace {
namespace {

Dense random_dense(size_t height, size_t width, Random& random) {
  Dense matrix{height, width};
  for (float& value : matrix.values) value = random.normal();
  return matrix;
}

double slow_dot(std::span<const float> x, std::span<const float> y) {
  return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

TEST(Dense, ProductsOfAnyShapeMatchPlainLoops) {
  Random random(1);
  for (const auto& [height, depth, width] :
       {std::array<size_t, 3>{1, 1, 1}, {5, 1100, 67}, {130, 3, 64}, {64, 70, 129}}) {
    const Dense left = random_dense(height, depth, random);
    const Dense right = random_dense(width, depth, random);
    const Dense found = product(left.view(), right.view().transposed());
    const Dense own = gram(right.view().transposed());
    for (size_t j = 0; j < width; ++j) {
      for (size_t i = 0; i < height; ++i) {
        ASSERT_NEAR(found.row(i)[j], slow_dot(left.row(i), right.row(j)), 1e-3);
      }
      for (size_t i = 0; i < width; ++i) {
        ASSERT_NEAR(own.row(i)[j], slow_dot(right.row(i), right.row(j)), 1e-2);
      }
    }
  }
}

TEST(Dense, PrincipalComponentsKeepTheProductsOfRowsOfLowRank) {
  Random random(2);
  for (const size_t width : {6, 40, 200}) {  // One for each way of finding them.
    const Dense rows = product(random_dense(90, 5, random).view(), random_dense(5, width, random).view());
    const auto [components, squares] = principal_components(rows, 8);
    EXPECT_TRUE(std::ranges::is_sorted(squares, std::greater()));
    for (size_t i = 1; i < rows.height; ++i) {
      ASSERT_NEAR(slow_dot(components.row(i), components.row(i - 1)), slow_dot(rows.row(i), rows.row(i - 1)),
                  0.05 * width);
    }
    const Dense products = gram(components.view());
    EXPECT_NEAR(products.row(0)[0] / squares[0], 1, 1e-2);
    EXPECT_NEAR(products.row(0)[1] / squares[0], 0, 1e-3);
  }
}

TEST(Dense, SolvesAPositiveDefiniteSystem) {
  EXPECT_THAT(solve_positive_definite({4, 1, 1, 3}, std::array{6.0, 7.0}),
              ElementsAre(testing::DoubleNear(1, 1e-12), testing::DoubleNear(2, 1e-12)));
}

TEST(NearestRows, MatchSortingAllProducts) {
  Random random(3);
  const Dense rows = random_dense(333, 7, random);
  const auto nearest = nearest_rows(rows, 4);
  for (size_t i = 0; i < rows.height; ++i) {
    GeneList others = all_genes(rows.height);
    std::erase(others, i);
    std::ranges::sort(others, std::greater(), [&](GeneId j) { return slow_dot(rows.row(i), rows.row(j)); });
    others.resize(4);
    ASSERT_TRUE(std::ranges::equal(nearest[i], others, {}, &Neighbour::gene));
  }
}

TEST(NearestRows, TiesDoNotDependOnTheThreads) {
  const Dense same{700, 2, std::vector<float>(1400, 1)};
  std::array<GeneList, 2> found;
  for (size_t threads = 1; threads <= 2; ++threads) {
    with_threads(threads, [&] {
      for (const auto& row : nearest_rows(same, 3)) {
        std::ranges::transform(row, std::back_inserter(found.at(threads - 1)), &Neighbour::gene);
      }
    });
  }
  EXPECT_EQ(found[0], found[1]);
}

TEST(Selection, KeepsTheLargestWhateverTheTies) {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    std::vector<size_t> values(1 + random.below(60));
    for (size_t& value : values) value = random.below(1 + round % 20);
    std::vector<size_t> sorted = values;
    std::ranges::sort(sorted, std::greater());
    const size_t count = random.below(values.size() + 1);
    keep_largest(std::span(values), count);
    std::ranges::sort(std::span(values).first(count), std::greater());
    std::ranges::sort(std::span(values).subspan(count), std::greater());
    ASSERT_EQ(values, sorted);
  }
}

}  // namespace
}  // namespace genelace
