#include "network/evidence/fusions.h"

#include <algorithm>
#include <cmath>

#include "core/parallel.h"
#include "math/distributions.h"

namespace genelace {
namespace {

constexpr int64_t kAllowedOverlap = 10;  // Residues: alignments run a little past a domain's end.

struct Stretch {
  GeneId gene;
  uint32_t start;
  uint32_t end;
};

/// For each protein, the stretch that each gene's hits span.
std::vector<std::vector<Stretch>> stretches_of_proteins(std::span<const GenomeHits> genomes) {
  std::vector<std::vector<Stretch>> proteins;
  for (const GenomeHits& genome : genomes) {
    const size_t first = proteins.size();
    proteins.resize(first + genome.loci.size());
    std::vector<SequenceHit> hits = genome.hits;
    std::ranges::sort(hits, {}, &SequenceHit::gene);
    for (const SequenceHit& hit : hits) {
      auto& stretches = proteins[first + hit.subject];
      if (stretches.empty() || stretches.back().gene != hit.gene) {
        stretches.push_back({hit.gene, hit.subject_start, hit.subject_end});
      }
      stretches.back().start = std::min(stretches.back().start, hit.subject_start);
      stretches.back().end = std::max(stretches.back().end, hit.subject_end);
    }
  }
  return proteins;
}

/// One gene's pairs with later genes, scored by their counts of proteins. Each span starts at its own
/// stretch.
SharedHits count_shared(GeneId gene, std::span<const std::span<const Stretch>> hit_proteins,
                        size_t gene_count) {
  struct Counts {
    float separate = 0;
    float same = 0;
  };
  std::vector<Counts> counts(hit_proteins.empty() ? 0 : gene_count);
  for (const auto stretches : hit_proteins) {
    const Stretch& own = stretches.front();
    for (const Stretch& other : stretches.subspan(1)) {
      const int64_t overlap = int64_t{std::min(own.end, other.end)} - std::max(own.start, other.start) + 1;
      if (2 * overlap > std::min(own.end - own.start, other.end - other.start) + 1) {
        ++counts[other.gene].same;
      } else if (overlap <= kAllowedOverlap) {
        ++counts[other.gene].separate;
      }
    }
  }
  SharedHits pairs;
  for (GeneId other = gene + 1; other < counts.size(); ++other) {
    if (counts[other].same > 0) {
      pairs.homologues.push_back({gene, other, counts[other].same});
    } else if (counts[other].separate > 0) {
      pairs.fusions.push_back({gene, other, counts[other].separate});
    }
  }
  return pairs;
}

}  // namespace

SharedHits score_shared_hits(std::span<const GenomeHits> genomes, size_t gene_count) {
  const auto proteins = stretches_of_proteins(genomes);
  std::vector<std::vector<std::span<const Stretch>>> hit_by(gene_count);
  for (const auto& stretches : proteins) {
    for (size_t i = 0; i < stretches.size(); ++i) {
      hit_by[stretches[i].gene].push_back(std::span(stretches).subspan(i));
    }
  }
  SharedHits all;
  for (const SharedHits& row :
       parallel_map(gene_count, [&](size_t gene) { return count_shared(gene, hit_by[gene], gene_count); })) {
    all.fusions.insert(all.fusions.end(), row.fusions.begin(), row.fusions.end());
    all.homologues.insert(all.homologues.end(), row.homologues.begin(), row.homologues.end());
  }

  std::vector<double> family_size(gene_count, 1);
  for (auto& [a, b, score] : all.homologues) {
    ++family_size[a];
    ++family_size[b];
    score /= std::sqrt(hit_by[a].size() * hit_by[b].size());
  }
  size_t protein_count = 0;
  for (const GenomeHits& genome : genomes) protein_count += genome.protein_count;
  const Hypergeometric overlap(protein_count);
  for (auto& [a, b, score] : all.fusions) {
    score = overlap.minus_log_p(static_cast<size_t>(score), hit_by[a].size(), hit_by[b].size()) -
            std::log(family_size[a] * family_size[b]);
  }
  std::erase_if(all.fusions, [](const ScoredPair& pair) { return pair.score <= 0; });
  return all;
}

}  // namespace genelace
