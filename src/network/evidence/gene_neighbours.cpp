#include "network/evidence/gene_neighbours.h"

#include <algorithm>
#include <cmath>

#include "core/best_pairs.h"
#include "core/parallel.h"
#include "math/distributions.h"
#include "network/evidence/genomes.h"
#include "network/evidence/limits.h"

namespace genelace {
namespace {

struct Placed {
  GeneId gene;
  Locus locus;
};

struct Support {
  double minus_log_p = 0;
  size_t genomes = 0;
};

std::vector<Placed> place_best_hits(const GenomeHits& genome) {
  std::vector<Placed> placed;
  for (const SequenceHit& hit : best_hits(genome)) {
    if (const auto& locus = genome.loci[hit.subject]) placed.push_back({hit.gene, *locus});
  }
  return placed;
}

/// Adds one genome's evidence for the pairs of the first placed gene with each later one.
void add_genome(const GenomeHits& genome, std::span<const Placed> placed, std::span<const float> logs,
                std::vector<Support>& support) {
  const Locus here = placed.front().locus;
  const Contig contig = genome.contigs[here.contig];
  const float log_half_genome = logs[genome.protein_count - 1] - logs[2];
  for (const auto& [gene, there] : placed.subspan(1)) {
    if (there.contig == here.contig) {
      const uint32_t along =
          std::max(here.position, there.position) - std::min(here.position, there.position);
      if (along == 0) continue;
      const uint32_t distance = contig.circular ? std::min(along, contig.genes - along) : along;
      support[gene].minus_log_p += std::max(0.0F, log_half_genome - logs[distance]);
    }
    ++support[gene].genomes;
  }
}

}  // namespace

ScoredPairs score_gene_neighbours(std::span<const GenomeHits> genomes, size_t gene_count) {
  constexpr size_t kGenesInTask = 16;
  const double least_minus_log_p = -std::log(0.05);
  const auto placed = parallel_map(genomes.size(), [&](size_t i) { return place_best_hits(genomes[i]); });
  std::vector<float> logs(3);
  for (const GenomeHits& genome : genomes) logs.resize(std::max(logs.size(), genome.protein_count));
  for (size_t i = 1; i < logs.size(); ++i) logs[i] = std::log(i);

  BestPairs best(max_pairs_of_set(gene_count));
  parallel_ranges(gene_count, kGenesInTask, [&](size_t begin, size_t end) {
    std::vector<Support> support;
    ScoredPairs pairs;
    for (GeneId gene = begin; gene < end; ++gene) {
      support.clear();
      for (size_t i = 0; i < genomes.size(); ++i) {
        const auto own = std::ranges::lower_bound(placed[i], gene, {}, &Placed::gene);
        if (own == placed[i].end() || own->gene != gene) continue;
        support.resize(gene_count);
        add_genome(genomes[i], {own, placed[i].end()}, logs, support);
      }
      for (GeneId other = gene + 1; other < support.size(); ++other) {
        const auto& [minus_log_p, count] = support[other];
        if (minus_log_p <= count) continue;  // No closer than chance.
        const auto score = static_cast<float>(combined_minus_log_p(minus_log_p, count));
        if (score > least_minus_log_p) pairs.push_back({gene, other, score});
      }
    }
    best.offer(pairs);
  });
  return best.take_by_genes();
}

}  // namespace genelace
