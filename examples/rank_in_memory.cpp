// Builds a network from a few interactions, with no file, and names the best candidate for two seeds.
#include <genelace/genelace.h>

#include <iostream>

int main() try {
  using namespace genelace;
  Study study{GeneIndex::from_names({"ATM", "CHEK2", "RPL3", "RPL5", "TP53"})};
  const ScoredPairs interactions{{0, 1, 0.9F}, {0, 4, 0.8F}, {1, 4, 0.7F}, {2, 3, 0.9F}};
  study.sources.push_back({[&](bool) { return Evidence{{{"screen", "physical", interactions}}}; }});

  StageStore store;
  Progress quiet;
  const Result result = result_of(build_network(std::move(study), {}, store, quiet));
  const auto candidates = Ranker(result).answer({{result.gene("ATM"), result.gene("CHEK2")}}).candidates;
  std::cout << result.genes()[candidates.at(0).gene].name << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
