// What questions are answered from, whether a build has just made it or it was saved.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "network/association/functions.h"
#include "network/profiles/gene_profiles.h"
#include "network/profiles/sample_values.h"
#include "network/weighted_sum/network.h"
#include "network/weighted_sum/weighted_sum.h"

namespace genelace {

struct EvidenceRow {
  ScoredPair link;  ///< With the set's LLS.
  float raw_score = 0;
  uint32_t set = 0;
  uint32_t among_best = 0;  ///< 1 if the link is one of a gene's best in that set.
};

/// By genes, and then strongest first.
inline void sort_evidence(std::vector<EvidenceRow>& rows) {
  std::ranges::stable_sort(rows, {},
                           [](const EvidenceRow& row) { return std::pair(row.link.key(), -row.link.score); });
}

/// Of rows that are sorted by genes.
inline std::span<const EvidenceRow> rows_of_pair(std::span<const EvidenceRow> rows, const ScoredPair& pair) {
  return std::ranges::equal_range(rows, pair.key(), {},
                                  [](const EvidenceRow& row) { return row.link.key(); });
}

/// What each data set says of each link.
struct EvidenceTable {
  struct Set {
    std::string name;
    std::string channel;
    std::string kind;  ///< Of the evidence, as the project names it. Empty if it was not recorded.
  };

  std::vector<Set> sets;
  std::vector<EvidenceRow> rows;  ///< By genes, and then strongest first.
};

struct FittedSums {
  SumRule across;
  std::map<std::string, SumRule> within;  ///< By channel.
};

class ResultParts {
 public:
  virtual ~ResultParts() = default;

  virtual const GeneIndex& genes() const = 0;
  virtual Network network() const = 0;
  virtual ScoredPairs experiment_links() const = 0;
  /// All rows, or only those of one pair.
  virtual EvidenceTable evidence(const std::optional<ScoredPair>& only) const = 0;
  virtual FittedSums fitted_sums() const = 0;
  /// None if the build kept none.
  virtual std::vector<GeneProfiles> profiles() const = 0;
  virtual std::vector<SampleValues> samples() const = 0;

  /// The directly annotated sets that the build trained on, and those that it masked.
  virtual GeneSets terms() const = 0;
  virtual GeneSets masked_terms() const = 0;
  /// Every term, with the genes of the terms below it.
  virtual GeneSets inherited_terms() const = 0;
  /// The genes whose electronic annotations only repeat their family's.
  virtual GeneList spare_paralogues() const = 0;
  /// What the build predicted, for the wanted genes at least; none if it fitted no model of terms.
  virtual std::optional<FunctionPredictions> functions(const GeneList& wanted, size_t term_count) const = 0;
};

}  // namespace genelace
