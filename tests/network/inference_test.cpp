#include "network/magic/inference.h"

#include <cmath>
#include <numeric>

#include "formats/models/xdsl.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// Nodes are numbered at random, so that parents need not come first.
BayesNet random_net(size_t size, Random& random) {
  std::vector<size_t> order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  BayesNet net(size);
  for (size_t i = 0; i < size; ++i) {
    BayesNode& node = net[order[i]] = {"n" + std::to_string(order[i]), {"a", "b"}};
    if (random.chance(0.4)) node.states.emplace_back("c");
    size_t rows = 1;
    for (size_t j = 0; j < i; ++j) {
      if (random.chance(0.4)) rows *= net[node.parents.emplace_back(order[j])].states.size();
    }
    while (rows-- > 0) {
      std::vector<double> row(node.states.size());
      for (double& value : row) value = random.uniform();
      if (random.chance(0.1)) row[0] = 0;
      for (const double value : row) {
        node.table.push_back(value / std::accumulate(row.begin(), row.end(), 0.0));
      }
    }
  }
  return net;
}

size_t cell_of(const BayesNet& net, size_t node, const Observation& states) {
  size_t cell = 0;
  for (const size_t parent : net[node].parents) cell = cell * net[parent].states.size() + states[parent];
  return cell * net[node].states.size() + states[node];
}

/// Every joint state with its probability.
std::vector<CountedObservation> enumerate(const BayesNet& net) {
  std::vector<CountedObservation> all{{"", 1}};
  for (const BayesNode& node : net) {
    for (const auto& [states, count] : std::exchange(all, {})) {
      for (size_t state = 0; state < node.states.size(); ++state) {
        all.push_back({states + static_cast<char>(state), 1});
      }
    }
  }
  for (auto& [states, probability] : all) {
    for (size_t node = 0; node < net.size(); ++node) {
      probability *= net[node].table[cell_of(net, node, states)];
    }
  }
  return all;
}

void expect_as_enumerated(const BayesNet& net, const Observation& observed) {
  std::vector<CountedObservation> agreeing = enumerate(net);
  std::erase_if(agreeing, [&](const auto& joint) {
    return !std::ranges::equal(observed, joint.states,
                               [](char seen, char state) { return seen == kUnobserved || seen == state; });
  });
  double total = 0;
  for (const auto& joint : agreeing) total += joint.count;
  std::vector<std::vector<double>> families;
  ASSERT_NEAR(std::exp(CliqueTree(net).infer(net, observed, families)), total, 1e-12);
  for (size_t node = 0; node < net.size() && total > 0; ++node) {
    std::vector<double> expected(net[node].table.size());
    for (const auto& [states, probability] : agreeing) {
      expected[cell_of(net, node, states)] += probability / total;
    }
    ASSERT_THAT(families[node], testing::Pointwise(testing::DoubleNear(1e-10), expected));
  }
}

TEST(Inference, EqualsEnumerationOnRandomNetworks) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const BayesNet net = random_net(1 + random.below(8), random);
    Observation observed;
    for (const BayesNode& node : net) {
      observed += random.chance(0.4) ? static_cast<char>(random.below(node.states.size())) : kUnobserved;
    }
    expect_as_enumerated(net, observed);
  }
}

TEST(Inference, EmRecoversPlantedTablesThroughAHiddenNode) {
  const std::vector<std::string> states{"no", "yes"};
  const BayesNet truth{{"root", states, {}, {0.8, 0.2}},
                       {"hidden", states, {0}, {0.9, 0.1, 0.3, 0.7}},
                       {"x", states, {1}, {0.95, 0.05, 0.4, 0.6}},
                       {"y", states, {1}, {0.8, 0.2, 0.1, 0.9}},
                       {"z", states, {1}, {0.7, 0.3, 0.5, 0.5}}};
  std::vector<CountedObservation> data;
  for (auto [observed, probability] : enumerate(truth)) {
    observed[1] = kUnobserved;
    data.push_back({observed, 1e6 * probability});
    observed[4] = kUnobserved;  // Half the cases were not measured there.
    data.push_back({observed, 1e6 * probability});
  }
  BayesNet start = truth;
  for (BayesNode& node : start) {
    node.table = node.parents.empty() ? std::vector{0.5, 0.5} : std::vector{0.6, 0.4, 0.4, 0.6};
  }
  const BayesNet learned = learn_tables(start, data, {.max_rounds = 2000, .tolerance = 1e-13});
  for (size_t node = 0; node < truth.size(); ++node) {
    EXPECT_THAT(learned[node].table, testing::Pointwise(testing::DoubleNear(0.002), truth[node].table))
        << node;
  }
}

TEST(Xdsl, SurvivesARoundTrip) {
  Random random(2);
  const Scratch scratch;
  const BayesNet net = random_net(7, random);
  const BayesNet again = read_xdsl(scratch.write("n.xdsl", xdsl_text(net)));
  ASSERT_EQ(again.size(), net.size());
  for (const BayesNode& node : net) {
    const BayesNode& read = *std::ranges::find(again, node.id, &BayesNode::id);
    EXPECT_EQ(read.table, node.table);
    EXPECT_TRUE(std::ranges::equal(read.parents, node.parents,
                                   [&](size_t x, size_t y) { return again[x].id == net[y].id; }));
  }
}

TEST(Xdsl, RefusalsNameTheNode) {
  const Scratch scratch;
  const auto node = [](const std::string& id, const std::string& parent,
                       const std::string& table = "0.5 0.5 0.1 0.9") {
    return "<cpt id='" + id + "'><state id='no'/><state id='yes'/><parents>" + parent +
           "</parents><probabilities>" + table + "</probabilities></cpt>";
  };
  const auto error = [&](const std::string& nodes) {
    return error_of(
        [&] { read_xdsl(scratch.write("n.xdsl", "<smile><nodes>" + nodes + "</nodes></smile>")); });
  };
  const std::string root = node("A", "", "0.333 0.666");
  EXPECT_EQ(error(root + node("B", "A")), "no error");
  EXPECT_THAT(error(node("Below", "B") + node("B", "C") + node("C", "B")),
              testing::ContainsRegex("node '[BC]': it is its own ancestor"));
  EXPECT_THAT(error(root + node("B", "A", "0.5 0.5 0.2 0.9")),
              HasSubstr("n.xdsl: node 'B': row 2 of its table sums to 1.1"));
  EXPECT_THAT(error(root + node("B", "A", "0.5 0.5")),
              HasSubstr("node 'B': its table has 2 numbers where 4"));
  EXPECT_THAT(error(node("B", "Z")), HasSubstr("its parent 'Z' is not a node"));
  EXPECT_THAT(error(root + "<noisymax id='N'/>"), HasSubstr("node 'N': only chance nodes"));
  EXPECT_THAT(error("\n<cpt>"), HasSubstr("n.xdsl:2: bad XML"));
}

}  // namespace
}  // namespace genelace
