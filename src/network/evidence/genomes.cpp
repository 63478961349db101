#include "network/evidence/genomes.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace genelace {
namespace {

constexpr float kLeastDifference = 0.03F;

struct Fingerprint {
  std::vector<float> bits;
  float total = 0;

  bool resembles(const Fingerprint& other) const {
    float allowed = kLeastDifference * std::max(total, other.total);
    if (std::abs(total - other.total) > allowed) return false;
    for (size_t gene = 0; gene < bits.size() && allowed >= 0; ++gene) {
      allowed -= std::abs(bits[gene] - other.bits[gene]);
    }
    return allowed >= 0;
  }
};

}  // namespace

std::vector<SequenceHit> best_hits(const GenomeHits& genome) {
  std::vector<SequenceHit> best = genome.hits;
  std::ranges::sort(best, {}, [](const SequenceHit& hit) {
    return std::tuple(hit.gene, -hit.bits, hit.subject, hit.log10_evalue);
  });
  best.erase(std::ranges::unique(best, {}, &SequenceHit::gene).begin(), best.end());
  return best;
}

void drop_near_identical(std::vector<GenomeHits>& genomes, size_t gene_count) {
  std::vector<Fingerprint> seen;
  std::vector<GenomeHits> kept;
  for (GenomeHits& genome : genomes) {
    Fingerprint print{std::vector<float>(gene_count)};
    for (const SequenceHit& hit : best_hits(genome)) print.total += print.bits[hit.gene] = hit.bits;
    if (std::ranges::any_of(seen, [&](const Fingerprint& other) { return print.resembles(other); })) continue;
    seen.push_back(std::move(print));
    kept.push_back(std::move(genome));
  }
  genomes = std::move(kept);
}

bool is_same_species(const GenomeHits& genome, size_t gene_count) {
  constexpr float kSameSpeciesIdentity = 95;
  const size_t alike = std::ranges::count_if(best_hits(genome),
                                             [](auto& hit) { return hit.identity >= kSameSpeciesIdentity; });
  return 2 * alike > gene_count;
}

}  // namespace genelace
