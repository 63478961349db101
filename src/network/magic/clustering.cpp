#include "network/magic/clustering.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "core/parallel.h"
#include "core/random.h"
#include "math/correlation.h"
#include "math/wide.h"

namespace genelace {
namespace {

/// Equally long vectors, padded for the vectorised dot product.
class Vectors {
 public:
  Vectors(size_t count, size_t length)
      : stride_(std::max<size_t>(1, (length + kWidth - 1) / kWidth)), parts_(count * stride_) {}

  size_t size() const { return parts_.size() / stride_; }
  size_t length() const { return stride_ * kWidth; }
  std::span<const WideRow> operator[](size_t i) const {
    return std::span(parts_).subspan(i * stride_, stride_);
  }
  float& at(size_t i, size_t column) { return parts_[i * stride_ + column / kWidth][column % kWidth]; }

  /// Vector i becomes `keep` times itself plus `factor` times another.
  void blend(size_t i, float keep, float factor, std::span<const WideRow> other) {
    for (size_t part = 0; part < stride_; ++part) {
      WideRow& own = parts_[i * stride_ + part];
      for (size_t k = 0; k < kWidth; ++k) own[k] = keep * own[k] + factor * other[part][k];
    }
  }

  void normalise(size_t i) {
    if (const float squares = dot_product((*this)[i], (*this)[i]); squares > 0) {
      blend(i, 1 / std::sqrt(squares), 0, (*this)[i]);
    }
  }

 private:
  size_t stride_;
  std::vector<WideRow> parts_;
};

/// The usable rows with mean 0 and length 1, in the order of their genes.
struct Standardised {
  explicit Standardised(const Matrix& matrix) {
    for (size_t row = 0; row < matrix.height(); ++row) {
      const auto values = matrix.row(row);
      const bool has_enough = std::ssize(values) - std::ranges::count_if(values, is_missing) >= 3;
      if (has_enough && !std::isnan(pearson(values, values))) source_rows.push_back(row);
    }
    std::ranges::sort(source_rows, {}, [&](size_t row) { return matrix.genes[row]; });
    Matrix centred = matrix;
    centre_rows(centred);
    rows = Vectors(source_rows.size(), matrix.width());
    for (size_t i = 0; i < source_rows.size(); ++i) {
      genes.push_back(matrix.genes[source_rows[i]]);
      const auto values = centred.row(source_rows[i]);
      for (size_t column = 0; column < values.size(); ++column) {
        rows.at(i, column) = is_missing(values[column]) ? 0 : values[column];
      }
      rows.normalise(i);
    }
  }

  Clusters clusters(std::span<const size_t> labels) const {
    std::map<size_t, GeneList> members;
    for (size_t i = 0; i < labels.size(); ++i) members[labels[i]].push_back(genes[i]);
    Clusters found;
    for (auto& [label, cluster] : members) found.push_back(std::move(cluster));
    std::ranges::sort(found);
    return found;
  }

  GeneList genes;
  std::vector<size_t> source_rows;
  Vectors rows{0, 0};
};

std::vector<size_t> nearest_centres(const Vectors& rows, const Vectors& centres) {
  constexpr size_t kRowsInTask = 128;
  std::vector<size_t> labels(rows.size());
  parallel_ranges(rows.size(), kRowsInTask, [&](size_t begin, size_t end) {
    std::vector<float> similarity(centres.size());
    for (size_t i = begin; i < end; ++i) {
      for (size_t c = 0; c < centres.size(); ++c) similarity[c] = dot_product(rows[i], centres[c]);
      labels[i] = std::ranges::max_element(similarity) - similarity.begin();
    }
  });
  return labels;
}

Vectors cluster_sums(const Vectors& rows, std::span<const size_t> labels, size_t count) {
  Vectors sums(count, rows.length());
  for (size_t i = 0; i < rows.size(); ++i) sums.blend(labels[i], 1, 1, rows[i]);
  return sums;
}

/// Each next centre is a row drawn with a chance that grows with its distance from the centres so far.
Vectors spread_out_centres(const Vectors& rows, size_t count, Random& random) {
  Vectors centres(count, rows.length());
  std::vector<double> distances(rows.size(), 2);
  std::vector<double> cumulative(rows.size());
  for (size_t c = 0; c < count; ++c) {
    std::partial_sum(distances.begin(), distances.end(), cumulative.begin());
    const size_t drawn =
        std::ranges::lower_bound(cumulative, random.uniform() * cumulative.back()) - cumulative.begin();
    centres.blend(c, 0, 1, rows[drawn]);
    for (size_t i = 0; i < rows.size(); ++i) {
      distances[i] = std::clamp(1.0 - dot_product(rows[i], centres[c]), 0.0, distances[i]);
    }
  }
  return centres;
}

struct Merge {
  size_t kept;
  size_t absorbed;
  float similarity;
};

/// By the nearest-neighbour chain. The mean correlation between two clusters is the dot product of their
/// means.
std::vector<Merge> average_linkage(Vectors means) {
  std::vector<size_t> active(means.size());
  std::iota(active.begin(), active.end(), 0);
  std::vector<float> sizes(means.size(), 1);
  std::vector<Merge> merges;
  std::vector<size_t> chain;
  while (active.size() > 1) {
    if (chain.empty()) chain.push_back(active.front());
    const size_t top = chain.back();
    const size_t previous = chain.size() > 1 ? chain[chain.size() - 2] : top;
    Merge best{top, previous, previous == top ? -2 : dot_product(means[top], means[previous])};
    for (const size_t other : active) {
      const float similarity = dot_product(means[top], means[other]);
      if (other != top && similarity > best.similarity) best = {top, other, similarity};
    }
    if (best.absorbed != previous && std::ranges::find(chain, best.absorbed) == chain.end()) {
      chain.push_back(best.absorbed);
      continue;
    }
    const float total = sizes[top] + sizes[best.absorbed];
    means.blend(top, sizes[top] / total, sizes[best.absorbed] / total, means[best.absorbed]);
    sizes[top] = total;
    std::erase(active, best.absorbed);
    chain.erase(std::ranges::find(chain, best.absorbed), chain.end());
    merges.push_back(best);
  }
  return merges;
}

}  // namespace

Clusters k_means(const Matrix& matrix, size_t count, uint64_t seed) {
  constexpr int kMaxRounds = 50;
  const Standardised data(matrix);
  if (data.genes.empty()) return {};
  Random random(seed);
  std::vector<size_t> labels = nearest_centres(data.rows, spread_out_centres(data.rows, count, random));
  for (int round = 0; round < kMaxRounds; ++round) {
    Vectors centres = cluster_sums(data.rows, labels, count);
    for (size_t c = 0; c < count; ++c) centres.normalise(c);
    const std::vector<size_t> before = std::exchange(labels, nearest_centres(data.rows, centres));
    if (before == labels) break;
  }
  return data.clusters(labels);
}

Clusters self_organising_map(const Matrix& matrix, size_t count, uint64_t seed) {
  constexpr int kRounds = 30;
  constexpr double kLastRadius = 0.3;
  const Standardised data(matrix);
  if (data.genes.empty()) return {};
  const auto height = static_cast<size_t>(std::sqrt(count));
  const size_t width = (count + height - 1) / height;
  Random random(seed, 1);
  std::vector<size_t> labels =
      nearest_centres(data.rows, spread_out_centres(data.rows, width * height, random));
  for (int round = 0; round < kRounds; ++round) {
    const double radius = width / 2.0 * std::pow(2 * kLastRadius / width, (round + 1.0) / kRounds);
    const Vectors sums = cluster_sums(data.rows, labels, width * height);
    Vectors cells(sums.size(), sums.length());
    parallel_for(cells.size(), [&](size_t cell) {
      for (size_t other = 0; other < sums.size(); ++other) {
        const auto apart = [](size_t x, size_t y) { return static_cast<double>(x) - static_cast<double>(y); };
        const double distance =
            std::hypot(apart(cell % width, other % width), apart(cell / width, other / width)) / radius;
        if (distance < 4) cells.blend(cell, 1, std::exp(-distance * distance / 2), sums[other]);
      }
      cells.normalise(cell);
    });
    labels = nearest_centres(data.rows, cells);
  }
  return data.clusters(labels);
}

Clusters hierarchical_clusters(const Matrix& matrix, size_t count) {
  const Standardised data(matrix);
  std::vector<Merge> merges = average_linkage(data.rows);
  std::ranges::stable_sort(merges, std::greater(), &Merge::similarity);
  merges.resize(data.genes.size() - std::min(count, data.genes.size()));
  std::vector<size_t> labels(data.genes.size());
  std::iota(labels.begin(), labels.end(), 0);
  for (const Merge& merge : merges) labels[merge.absorbed] = merge.kept;
  for (size_t& label : labels) {
    while (labels[label] != label) label = labels[label];
  }
  return data.clusters(labels);
}

ScoredPairs centroid_scores(const Matrix& matrix, std::span<const GeneList> clusters) {
  constexpr size_t kLargestCluster = 1000;
  const Standardised data(matrix);
  ScoredPairs pairs = concatenate(parallel_map(clusters.size(), [&](size_t index) {
    std::vector<size_t> members;
    Vectors sum(1, matrix.width());
    for (const GeneId gene : clusters[index]) {
      const auto found = std::ranges::lower_bound(data.genes, gene);
      if (found != data.genes.end() && *found == gene) {
        sum.blend(0, 1, 1, data.rows[members.emplace_back(found - data.genes.begin())]);
      }
    }
    std::vector<float> centroid(matrix.width());
    for (size_t column = 0; column < centroid.size(); ++column) centroid[column] = sum.at(0, column);
    std::vector<Neighbour> fits;
    for (const size_t i : members) {
      const auto r = static_cast<float>(pearson(matrix.row(data.source_rows[i]), centroid));
      if (!std::isnan(r)) fits.push_back({data.genes[i], r});
    }
    std::ranges::stable_sort(fits, std::greater(), &Neighbour::weight);
    fits.resize(std::min(fits.size(), kLargestCluster));
    ScoredPairs within;
    for (size_t i = 0; i < fits.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        within.push_back(scored_pair(fits[i].gene, fits[j].gene, (fits[i].weight + fits[j].weight) / 2));
      }
    }
    return within;
  }));
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
