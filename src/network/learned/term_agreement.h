// How likely two genes are to share a term, going by what their neighbours are known to do.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "network/association/term_candidates.h"

namespace genelace {

/// An entry for each pair.
struct Agreement {
  std::vector<float> product;  ///< The expected number of shared terms, each counting by its weight.
  std::vector<float> cosine;
};

class TermAgreement {
 public:
  /// Learns each gene's chance of each term from the `annotated` genes of other folds. A term weighs about
  /// its size to the power -`size_penalty`.
  TermAgreement(const TermCandidates& candidates, const std::vector<bool>& annotated, float size_penalty,
                uint64_t seed);

  const std::vector<NeuralNetwork>& models() const { return models_; }

  /// Each gene of a pair is predicted without the votes of the other's fold, so neither gene's terms are
  /// votes for the pair.
  Agreement between(std::span<const ScoredPair> wanted) const;
  /// Each gene's `count` most agreeing genes, as pairs.
  ScoredPairs most_agreeing(size_t count) const;

 private:
  struct Entry {
    uint32_t term;
    float value;  ///< The probability, times the root of the term's weight.
  };
  struct Profile {
    std::vector<Entry> entries;
    float squares = 0;

    /// Whether it makes up a tenth of the length.
    bool matters(float value) const { return 100 * value * value >= squares; }
  };

  void add_profiles(const CandidateTable& table, const NeuralNetwork& model, float size_penalty);
  /// For each voting fold and term, the genes for which the term matters when `silent_fold` may not vote.
  std::vector<std::vector<Neighbour>> index_terms(uint8_t silent_fold) const;

  std::vector<NeuralNetwork> models_;
  size_t term_count_;
  std::vector<uint8_t> voting_folds_;  ///< kNoFold for a gene that has no vote to silence.
  std::vector<std::array<Profile, kFolds + 1>> profiles_;  ///< By gene and silent fold.
  float shrinkage_ = 0;  ///< Added to each length, so that two faint profiles claim little.
};

}  // namespace genelace
