// Genes that are about equally connected and equally studied, from which fair random lists are drawn.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/genes.h"
#include "core/random.h"

namespace genelace {

class GenePeers {
 public:
  /// Each trait has a value for every gene. The `eligible` genes are divided into strata of `least` to twice
  /// as many, which are narrowest along the traits in which the `listed` genes are unusual.
  GenePeers(std::span<const std::vector<double>> traits, GeneList eligible, size_t least,
            const GeneList& listed = {});

  /// The gene's stratum, itself included.
  const GeneList& of(GeneId gene) const { return strata_[stratum_of_[gene]]; }

  /// A different peer for each gene, ascending. The strata are fixed, so the real list is one more of these.
  GeneList list_like(const GeneList& genes, Random& random) const;

  /// The chance that one of the genes outscores a peer that is not listed.
  template <typename Score>
  double auc(const GeneList& genes, const std::vector<bool>& is_listed, const Score& score_of) const {
    size_t half_wins = 0;
    size_t contests = 0;
    for (size_t i = 0; i < genes.size(); ++i) {
      const auto own = score_of(i, genes[i]);
      for (const GeneId peer : of(genes[i])) {
        if (is_listed[peer]) continue;
        const auto other = score_of(i, peer);
        half_wins += static_cast<size_t>(own > other) + static_cast<size_t>(own >= other);
        ++contests;
      }
    }
    return contests > 0 ? 0.5 * half_wins / contests : 0.5;
  }

 private:
  std::vector<GeneList> strata_;
  std::vector<uint32_t> stratum_of_;
};

}  // namespace genelace
