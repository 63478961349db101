#include "pathways/solvers/parity.h"

#include <bit>
#include <set>

#include "support/testing.h"

namespace genelace {
namespace {

constexpr uint32_t kVariables = 8;

Parity random_sum(Random& random) {
  Parity sum{.odd = random.chance(0.5)};
  for (uint32_t v = 0; v < kVariables; ++v) {
    if (random.chance(0.3)) sum.variables.push_back(v);
  }
  return sum;
}

bool holds(const Parity& sum, unsigned states) {
  bool odd = false;
  for (const uint32_t v : sum.variables) odd = odd != ((states >> v & 1U) == 1);
  return odd == sum.odd;
}

TEST(ParitySystem, AgreesWithListingEverySolution) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    ParitySystem system(kVariables);
    std::set<unsigned> solutions;
    for (unsigned states = 0; states < 1U << kVariables; ++states) solutions.insert(states);
    for (size_t i = random.below(9); i > 0; --i) {
      const Parity sum = random_sum(random);
      const size_t promised = system.gain_from(std::vector{sum, random_sum(random)}).rank;
      const bool added = system.add(sum);
      if (added) std::erase_if(solutions, [&](unsigned states) { return !holds(sum, states); });
      EXPECT_GE(promised, added ? 1 : 0);
    }
    ASSERT_EQ(solutions.size(), 1U << system.freedom());
    unsigned example = 0;
    for (uint32_t v = 0; v < kVariables; ++v) {
      const size_t ones =
          std::ranges::count_if(solutions, [&](unsigned states) { return (states >> v & 1U) == 1; });
      EXPECT_EQ(system.is_determined(v), ones == 0 || ones == solutions.size());
      example |= static_cast<unsigned>(system.value(v, std::vector<uint8_t>(kVariables, 1))) << v;
    }
    EXPECT_TRUE(solutions.contains(example));
  }
}

TEST(ParitySystem, GroupsAreTheIndependentParts) {
  ParitySystem system(6);
  for (const Parity& sum : std::vector<Parity>{{{0, 1, 5}}, {{2, 3, 5}}, {{5}}}) system.add(sum);
  const auto groups = system.groups();
  EXPECT_EQ(groups[0], groups[1]);
  EXPECT_EQ(groups[2], groups[3]);
  EXPECT_EQ(std::set(groups.begin(), groups.end()).size(), 4);
}

}  // namespace
}  // namespace genelace
