#include "math/diffusion.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "core/parallel.h"

namespace genelace {
namespace {

/// Each of the genes from `begin` up to `end`, as a source of its own.
std::vector<GeneList> lone_sources(size_t begin, size_t end) {
  std::vector<GeneList> sources;
  for (GeneId gene = begin; gene < end; ++gene) sources.push_back({gene});
  return sources;
}

/// For each column, those of the `rows` with its highest values. `first_gene` is the first column's source,
/// and is skipped.
ScoredPairs column_bests(std::span<const WideRow> values, std::span<const GeneId> rows, GeneId first_gene,
                         size_t count) {
  std::array<std::vector<Neighbour>, kWidth> best;
  for (auto& list : best) list.reserve(3 * count + 1);
  WideRow floors{};
  for (const GeneId gene : rows) {
    for (uint64_t above = columns_above(values[gene], floors); above != 0; above &= above - 1) {
      const size_t column = std::countr_zero(above);
      if (gene == first_gene + column) continue;
      best[column].push_back({gene, values[gene][column]});
      if (best[column].size() > 3 * count) floors[column] = keep_heaviest(best[column], count);
    }
  }
  ScoredPairs pairs;
  for (size_t column = 0; column < kWidth; ++column) {
    keep_heaviest(best[column], count);
    for (const auto& [gene, value] : best[column]) {
      pairs.push_back(scored_pair(first_gene + column, gene, value));
    }
  }
  return pairs;
}

}  // namespace

Diffusion::Diffusion(ScoredPairs links, size_t gene_count, const DiffusionOptions& options)
    : genes_(all_genes(gene_count)), step_count_(options.steps) {
  const std::vector<double> degrees = weighted_degrees(links, gene_count);
  const double linked = gene_count - std::ranges::count(degrees, 0);
  const double added = options.added_degree * std::accumulate(degrees.begin(), degrees.end(), 0.0) / linked;
  for (auto& [a, b, weight] : links) {
    weight *= options.persistence / std::sqrt((degrees[a] + added) * (degrees[b] + added));
  }
  steps_ = Graph(links, gene_count);
}

std::span<WideRow> Diffusion::spread(std::span<const GeneList> sources, DiffusionBuffers& buffers) const {
  return spread(sources, genes_, buffers);
}

std::span<WideRow> Diffusion::spread(std::span<const GeneList> sources, std::span<const GeneId> wanted,
                                     DiffusionBuffers& buffers) const {
  // Horner's rule: x = aP (x + sources), starting from nothing. The first two products start from few rows,
  // and the last is needed only in some.
  auto& [reached, next] = buffers;
  reached.assign(steps_.size(), {});
  next.assign(steps_.size(), {});
  std::vector<bool> is_near(steps_.size());
  for (size_t column = 0; column < sources.size(); ++column) {
    for (const GeneId source : sources[column]) {
      is_near[source] = true;
      for (const auto& [gene, weight] : steps_[source]) {
        reached[gene][column] += weight;
        is_near[gene] = true;
      }
    }
  }
  for (size_t step = 2; step <= step_count_; ++step) {
    for (size_t column = 0; column < sources.size(); ++column) {
      for (const GeneId source : sources[column]) reached[source][column] += 1;
    }
    if (step == 2) {
      add_product(steps_, reached, members(is_near), next);
    } else {
      multiply(steps_, reached, step == step_count_ ? wanted : genes_, next);
    }
    reached.swap(next);
  }
  return reached;
}

std::vector<float> Diffusion::between(std::span<const ScoredPair> wanted) const {
  std::vector<float> values(wanted.size());
  PerThread<DiffusionBuffers> buffers;
  parallel_ranges(steps_.size(), kWidth, [&](size_t begin, size_t end) {
    const std::span<const ScoredPair> pairs = pairs_starting_in(wanted, begin, end);
    std::vector<bool> is_wanted(steps_.size());
    for (const ScoredPair& pair : pairs) is_wanted[pair.b] = true;
    const auto reached = spread(lone_sources(begin, end), members(is_wanted), buffers.local());
    for (const ScoredPair& pair : pairs) values[&pair - wanted.data()] = reached[pair.b][pair.a - begin];
  });
  return values;
}

ScoredPairs Diffusion::nearest(size_t count, const std::vector<bool>& eligible) const {
  const GeneList rows = members(eligible);
  PerThread<DiffusionBuffers> buffers;
  ScoredPairs pairs = concatenate(parallel_map((steps_.size() + kWidth - 1) / kWidth, [&](size_t block) {
    const size_t begin = block * kWidth;
    return column_bests(
        spread(lone_sources(begin, std::min(steps_.size(), begin + kWidth)), rows, buffers.local()), rows,
        begin, count);
  }));
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
