#include "math/diffusion.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/parallel.h"
#include "core/prefetch.h"
#include "math/sparse_sums.h"

namespace genelace {
namespace {

constexpr size_t kGenesInTask = 64;

}  // namespace

/// One thread's walks from single genes.
class Diffusion::Walker {
 public:
  explicit Walker(const Diffusion& diffusion)
      : steps_(&diffusion.steps_), options_(diffusion.options_), sums_(steps_->size()) {}

  /// All steps but the last. One more from the genes returned, by their weights, gives the diffusion.
  const std::vector<Neighbour>& starts_from(GeneId source) {
    frontier_.assign(1, {source, 1});
    for (size_t step = 1; step < options_.steps; ++step) {  // Horner's rule: x = aP x + source.
      sums_.add(source, 1);
      advance();
      keep_heaviest(frontier_, options_.frontier);
      for (const Neighbour& start : frontier_) prefetch((*steps_)[start.gene]);
    }
    return frontier_;
  }

  std::vector<Neighbour>& reached_from(GeneId source) {
    starts_from(source);
    advance();
    return frontier_;
  }

 private:
  void advance() {
    for (const auto& [gene, weight] : frontier_) sums_.add_scaled((*steps_)[gene], weight);
    sums_.take(frontier_);
  }

  const Graph* steps_;
  DiffusionOptions options_;
  SparseSums sums_;
  std::vector<Neighbour> frontier_;
};

Diffusion::Diffusion(ScoredPairs links, size_t gene_count, const DiffusionOptions& options)
    : options_(options) {
  const std::vector<double> degrees = weighted_degrees(links, gene_count);
  const double linked = gene_count - std::ranges::count(degrees, 0);
  const double added = options.added_degree * std::accumulate(degrees.begin(), degrees.end(), 0.0) / linked;
  for (auto& [a, b, weight] : links) {
    weight *= options.persistence / std::sqrt((degrees[a] + added) * (degrees[b] + added));
  }
  steps_ = Graph(links, gene_count);
}

std::span<WideRow> Diffusion::spread(std::span<const GeneList> sources, DiffusionBuffers& buffers) const {
  auto& [reached, next] = buffers;
  reached.assign(steps_.size(), {});
  next.resize(steps_.size());
  const GeneList genes = all_genes(steps_.size());
  for (size_t step = 0; step < options_.steps; ++step) {
    for (size_t column = 0; column < sources.size(); ++column) {
      for (const GeneId source : sources[column]) reached[source][column] += 1;
    }
    multiply(steps_, reached, genes, next);
    reached.swap(next);
  }
  return reached;
}

std::vector<float> Diffusion::between(std::span<const ScoredPair> wanted) const {
  std::vector<float> values(wanted.size());
  PerThread<Walker> walkers([&] { return Walker(*this); });
  PerThread<std::vector<float>> scratch([&] { return std::vector<float>(steps_.size()); });
  for_each_first_gene(wanted, [&](GeneId source, std::span<const ScoredPair> pairs) {
    if (steps_[source].empty()) return;
    std::vector<float>& reached = scratch.local();
    for (const ScoredPair& pair : pairs) reached[pair.b] = 0;  // Only these are read.
    for (const auto& [start, amount] : walkers.local().starts_from(source)) {
      for (const auto& [gene, weight] : steps_[start]) reached[gene] += amount * weight;
    }
    for (const ScoredPair& pair : pairs) values[&pair - wanted.data()] = reached[pair.b];
  });
  return values;
}

ScoredPairs Diffusion::nearest(size_t count, const std::vector<bool>& eligible) const {
  const std::vector<uint8_t> is_eligible(eligible.begin(), eligible.end());
  PerThread<Walker> walkers([&] { return Walker(*this); });
  ScoredPairs pairs =
      concatenate(parallel_map((steps_.size() + kGenesInTask - 1) / kGenesInTask, [&](size_t task) {
        ScoredPairs found;
        for (GeneId source = task * kGenesInTask; source < std::min(steps_.size(), (task + 1) * kGenesInTask);
             ++source) {
          std::vector<Neighbour>& reached = walkers.local().reached_from(source);
          size_t kept = 0;
          for (const Neighbour other : reached) {
            reached[kept] = other;
            kept += is_eligible[other.gene] & static_cast<size_t>(other.gene != source);
          }
          reached.resize(kept);
          keep_heaviest(reached, count);
          for (const auto& [gene, value] : reached) found.push_back(scored_pair(source, gene, value));
        }
        return found;
      }));
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
