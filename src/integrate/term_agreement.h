// How likely two genes are to share a term, going by what their neighbours are known to do.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "association/term_candidates.h"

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

  const std::vector<Perceptron>& models() const { return models_; }

  /// Each gene of a pair is predicted without the votes of the other's fold, so nothing here rests on the
  /// annotations of the two genes themselves.
  Agreement between(std::span<const ScoredPair> wanted) const;
  /// Each gene's `count` most agreeing genes, as pairs.
  ScoredPairs most_agreeing(size_t count) const;

 private:
  struct Entry {
    uint32_t term;
    float value;  ///< The probability, times the term's scale.
  };
  struct Profile {
    std::vector<Entry> entries;
    float squares = 0;
  };

  void add_profiles(const CandidateTable& table, const Perceptron& model);

  std::vector<Perceptron> models_;
  std::vector<float> scales_;          ///< The root of each term's weight.
  std::vector<uint8_t> voting_folds_;  ///< kNoFold for a gene that has no vote to silence.
  std::vector<std::array<Profile, kFolds + 1>> profiles_;  ///< By gene and silent fold.
  float doubt_ = 0;  ///< Added to each length, so that two faint profiles claim little.
};

}  // namespace genelace
