#include "network/query/association_study.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/gene_sets.h"
#include "core/random.h"
#include "math/decompositions.h"
#include "math/distributions.h"
#include "math/statistics.h"

namespace genelace {
namespace {

/// A constant, and each size's logarithm and its square.
Dense size_terms(const GeneStatistics& study, const GeneList& genes) {
  Dense terms{genes.size(), 1 + 2 * study.sizes.size()};
  for (size_t i = 0; i < genes.size(); ++i) terms.row(i)[0] = 1;
  for (size_t k = 0; k < study.sizes.size(); ++k) {
    std::vector<double> logs;
    for (const GeneId gene : genes) {
      logs.push_back(study.sizes[k][gene] >= 0 ? std::log1p(study.sizes[k][gene]) : 0);
    }
    const double centre = mean(logs);
    for (size_t i = 0; i < genes.size(); ++i) {
      terms.row(i)[1 + 2 * k] = logs[i] - centre;
      terms.row(i)[2 + 2 * k] = std::pow(logs[i] - centre, 2);
    }
  }
  return terms;
}

}  // namespace

GeneList scored_genes(std::span<const double> scores) {
  GeneList genes = all_genes(scores.size());
  std::erase_if(genes, [&](GeneId gene) { return std::isnan(scores[gene]); });
  return genes;
}

std::vector<double> adjusted_scores(const GeneStatistics& study) {
  constexpr double kClipped = 0.002;
  const GeneList genes = scored_genes(study.scores);
  std::vector<double> values;
  for (const GeneId gene : genes) values.push_back(std::clamp(study.scores[gene], -1e15, 1e15));
  double low = quantile(values, kClipped);
  double high = quantile(values, 1 - kClipped);
  if (low == high) std::tie(low, high) = std::pair(std::ranges::min(values), std::ranges::max(values));
  Dense clipped{genes.size(), 1};
  std::ranges::transform(values, clipped.values.begin(),
                         [&](double value) { return std::clamp(value, low, high); });
  const Dense terms = size_terms(study, genes);
  const Dense products = gram(terms.view());
  std::vector<double> system(products.values.begin(), products.values.end());
  for (size_t k = 1; k < terms.width; ++k) system[k * terms.width + k] += 1e-4 * genes.size();
  const std::vector<float> sums = product(terms.view().transposed(), clipped.view()).values;
  const std::vector<double> fitted =
      solve_positive_definite(std::move(system), std::vector<double>(sums.begin(), sums.end()));
  std::vector<double> adjusted = study.scores;
  for (size_t i = 0; i < genes.size(); ++i) {
    adjusted[genes[i]] =
        clipped.values[i] - std::inner_product(fitted.begin(), fitted.end(), terms.row(i).begin(), 0.0);
  }
  return adjusted;
}

std::vector<GeneList> significant_loci(const GeneStatistics& study) {
  constexpr double kReach = 250'000;  // To either side of a gene.
  if (study.places.empty() || !study.are_z_scores) return {};
  GeneList genes = scored_genes(study.scores);
  const double significant = normal_upper_quantile(0.05 / genes.size());
  std::erase_if(genes, [&](GeneId gene) { return study.places[gene].chromosome.empty(); });
  std::ranges::stable_sort(genes, {}, [&](GeneId gene) {
    return std::tie(study.places[gene].chromosome, study.places[gene].start);
  });
  std::vector<GenePlace> regions;
  for (const GeneId gene : genes) {
    const auto& [chromosome, start, stop] = study.places[gene];
    if (study.scores[gene] < significant) continue;
    if (regions.empty() || regions.back().chromosome != chromosome || regions.back().stop < start - kReach) {
      regions.push_back({chromosome, start - kReach, stop});
    }
    regions.back().stop = std::max(regions.back().stop, stop + kReach);
  }
  std::vector<GeneList> loci(regions.size());
  size_t next = 0;
  for (const GeneId gene : genes) {
    const auto& [chromosome, start, stop] = study.places[gene];
    while (next < regions.size() &&
           std::tie(regions[next].chromosome, regions[next].stop) < std::tie(chromosome, start)) {
      ++next;
    }
    if (next < regions.size() && regions[next].chromosome == chromosome && regions[next].start <= stop) {
      loci[next].push_back(gene);
    }
  }
  return loci;
}

std::vector<GeneList> folds_of_study(const GeneStatistics& study, size_t count) {
  const GeneList genes = scored_genes(study.scores);
  std::map<std::string, GeneList> of_chromosome;
  for (const GeneId gene : study.places.empty() ? GeneList() : genes) {
    of_chromosome[study.places[gene].chromosome].push_back(gene);
  }
  std::vector<GeneList> folds(count);
  if (of_chromosome.size() < 3) {
    // With one chromosome, as in a bacterium, its stretches take their place.
    GeneList order = genes;
    std::ranges::stable_sort(order, {}, [&](GeneId gene) {
      return study.places.empty() ? static_cast<double>(Random::mix(gene)) : study.places[gene].start;
    });
    for (size_t i = 0; i < order.size(); ++i) folds[i * count / order.size()].push_back(order[i]);
    return folds;
  }
  std::vector<GeneList> chromosomes = member_lists(sets_from(std::move(of_chromosome)));
  std::ranges::stable_sort(chromosomes, std::greater(), &GeneList::size);
  for (const GeneList& chromosome : chromosomes) {
    std::ranges::copy(chromosome, std::back_inserter(*std::ranges::min_element(folds, {}, &GeneList::size)));
  }
  std::erase(folds, GeneList());
  return folds;
}

}  // namespace genelace
