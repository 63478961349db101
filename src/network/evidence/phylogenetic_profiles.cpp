#include "network/evidence/phylogenetic_profiles.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

#include "core/best_pairs.h"
#include "core/parallel.h"
#include "network/evidence/genomes.h"
#include "network/evidence/limits.h"

namespace genelace {
namespace {

/// One bit a genome for each of the two better bins; the third is what is left.
struct Profile {
  GeneId gene = 0;
  std::vector<std::array<uint64_t, 2>> words;
  std::array<size_t, 2> counts{};
};

std::vector<Profile> make_profiles(std::span<const GenomeHits> genomes) {
  const auto best = parallel_map(genomes.size(), [&](size_t i) { return best_hits(genomes[i]); });
  std::map<GeneId, Profile> of_gene;
  std::vector<float> evalues;
  for (const auto& hits : best) {
    for (const SequenceHit& hit : hits) {
      of_gene[hit.gene].gene = hit.gene;
      evalues.push_back(hit.log10_evalue);
    }
  }
  if (evalues.empty()) return {};
  std::ranges::sort(evalues);
  const size_t binned = std::clamp<size_t>(of_gene.size() * genomes.size() * 2 / 3, 1, evalues.size());
  const std::array cuts{evalues[(binned - 1) / 2], evalues[binned - 1]};

  for (auto& [gene, profile] : of_gene) profile.words.resize((genomes.size() + 63) / 64);
  for (size_t genome = 0; genome < genomes.size(); ++genome) {
    for (const SequenceHit& hit : best[genome]) {
      if (hit.log10_evalue > cuts[1]) continue;
      const size_t bin = hit.log10_evalue <= cuts[0] ? 0 : 1;
      Profile& profile = of_gene[hit.gene];
      profile.words[genome / 64][bin] |= uint64_t{1} << (genome % 64);
      ++profile.counts[bin];
    }
  }
  std::vector<Profile> profiles;
  profiles.reserve(of_gene.size());
  for (auto& [gene, profile] : of_gene) profiles.push_back(std::move(profile));
  return profiles;
}

/// `n_log_n` holds n ln n for every count up to the number of genomes.
double mutual_information(const Profile& x, const Profile& y, std::span<const double> n_log_n) {
  const size_t genomes = n_log_n.size() - 1;
  std::array<std::array<size_t, 2>, 2> both{};
  for (size_t word = 0; word < x.words.size(); ++word) {
    for (const size_t i : {0, 1}) {
      for (const size_t j : {0, 1}) both[i][j] += std::popcount(x.words[word][i] & y.words[word][j]);
    }
  }
  const size_t rest_x = genomes - x.counts[0] - x.counts[1];
  const size_t rest_y = genomes - y.counts[0] - y.counts[1];
  size_t neither = rest_x;
  double sum = n_log_n[genomes] - n_log_n[rest_x] - n_log_n[rest_y];
  for (const size_t i : {0, 1}) {
    const size_t only_y = y.counts[i] - both[0][i] - both[1][i];
    neither -= only_y;
    sum += n_log_n[both[i][0]] + n_log_n[both[i][1]] + n_log_n[x.counts[i] - both[i][0] - both[i][1]] +
           n_log_n[only_y];
    sum -= n_log_n[x.counts[i]] + n_log_n[y.counts[i]];
  }
  return (sum + n_log_n[neither]) / genomes;
}

}  // namespace

ScoredPairs score_phylogenetic_profiles(std::span<const GenomeHits> genomes) {
  constexpr float kRoundingError = 1e-9F;
  const std::vector<Profile> profiles = make_profiles(genomes);
  std::vector<double> n_log_n(genomes.size() + 1);
  for (size_t n = 1; n < n_log_n.size(); ++n) n_log_n[n] = n * std::log(n);

  BestPairs best(max_pairs_of_set(profiles.size()));
  parallel_for(profiles.size(), [&](size_t i) {
    ScoredPairs pairs;
    for (const Profile& other : std::span(profiles).subspan(i + 1)) {
      const auto information = static_cast<float>(mutual_information(profiles[i], other, n_log_n));
      if (information > kRoundingError) pairs.push_back({profiles[i].gene, other.gene, information});
    }
    best.offer(pairs);
  });
  return best.take_by_genes();
}

}  // namespace genelace
