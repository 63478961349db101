#include "simulate/organism.h"

#include <fmt/format.h>

namespace genelace {

Organism simulate_organism(size_t gene_count, uint64_t seed) {
  constexpr double kSecondProcess = 0.15;
  constexpr double kUnstudied = 1.0 / 3;
  std::vector<Gene> genes;
  genes.reserve(gene_count);
  for (size_t i = 1; i <= gene_count; ++i) {
    genes.push_back({fmt::format("SIM{:06}", i), fmt::format("gen{}", i)});
  }
  Organism organism{GeneIndex(std::move(genes))};

  Random random(seed);
  GeneList order = all_genes(gene_count);
  random.shuffle(order);
  for (auto next = order.begin(); next != order.end();) {
    const auto size = std::min(order.end() - next, static_cast<ptrdiff_t>(5 * std::pow(8, random.uniform())));
    const size_t number = organism.processes.size() + 1;
    organism.processes.push_back(
        {fmt::format("P{:05}", number), fmt::format("simulated process {}", number), {next, next + size}});
    next += size;
  }
  std::vector<bool> unstudied(gene_count);
  for (GeneId gene = 0; gene < gene_count; ++gene) {
    if (random.chance(kSecondProcess)) {
      organism.processes[random.below(organism.processes.size())].genes.push_back(gene);
    }
    unstudied[gene] = random.chance(kUnstudied);
  }
  for (GeneSet& process : organism.processes) sort_unique(process.genes);
  organism.known = without_genes(organism.processes, unstudied);
  return organism;
}

Matrix simulate_expression(const Organism& organism, size_t arrays, Random random) {
  constexpr double kResponding = 0.25;
  constexpr double kNoise = 0.5;
  constexpr double kMissingShare = 0.01;
  Matrix matrix{.genes = all_genes(organism.genes.size())};
  for (size_t i = 1; i <= arrays; ++i) matrix.columns.push_back(fmt::format("array{}", i));
  matrix.values.resize(matrix.height() * arrays);
  for (float& value : matrix.values) {
    value = random.chance(kMissingShare) ? kMissing : kNoise * random.normal();
  }

  // The stress response: one profile that many unrelated genes follow, as in real compendia.
  GeneList stressed;
  std::ranges::copy_if(matrix.genes, std::back_inserter(stressed),
                       [&](GeneId) { return random.chance(0.1); });
  const auto add_profile = [&](const GeneList& genes) {
    std::vector<double> profile(arrays);
    for (double& value : profile) value = random.normal();
    for (const GeneId gene : genes) {
      const double loading = 0.5 * random.uniform();
      for (size_t i = 0; i < arrays; ++i) matrix.row(gene)[i] += loading * profile[i];
    }
  };
  add_profile(stressed);
  for (const GeneSet& process : organism.processes) {
    if (random.chance(kResponding)) add_profile(process.genes);
  }
  return matrix;
}

std::vector<GeneList> simulate_purifications(const Organism& organism, Random random) {
  const size_t gene_count = organism.genes.size();
  GeneList sticky(gene_count / 50 + 1);
  for (GeneId& gene : sticky) gene = random.below(gene_count);
  std::vector<GeneList> purifications;
  for (const GeneSet& process : organism.processes) {
    if (!random.chance(0.4)) continue;  // Not every process is a complex.
    for (const GeneId bait : process.genes) {
      if (!random.chance(0.35)) continue;
      GeneList& members = purifications.emplace_back(1, bait);
      std::ranges::copy_if(process.genes, std::back_inserter(members),
                           [&](GeneId) { return random.chance(0.25); });
      for (int i = 0; i < 3; ++i) {
        members.insert(members.end(), {random.pick(sticky), static_cast<GeneId>(random.below(gene_count))});
      }
    }
  }
  return purifications;
}

ScoredPairs simulate_screen(const Organism& organism, size_t count, double true_share, Random random) {
  ScoredPairs pairs;
  while (pairs.size() < count) {
    const GeneList& first = random.pick(organism.processes).genes;
    const GeneList& second = random.chance(true_share) ? first : random.pick(organism.processes).genes;
    const GeneId a = random.pick(first);
    const GeneId b = random.pick(second);
    if (a != b) pairs.push_back(scored_pair(a, b, 1));
  }
  return pairs;
}

}  // namespace genelace
