// Reading a result folder. Each part is read when asked for, so that a query pays only for what it needs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/gene_sets.h"
#include "network/query/weighted_links.h"
#include "network/weighted_sum/network.h"
#include "store/network/index_file.h"

namespace genelace {

/// What each data set says of each link.
struct EvidenceTable {
  struct Set {
    std::string name;
    std::string channel;
  };

  std::vector<Set> sets;
  std::vector<EvidenceRow> rows;  ///< By genes, and then strongest first.

  std::span<const EvidenceRow> of(const ScoredPair& pair) const;
};

class ResultFolder {
 public:
  explicit ResultFolder(Path folder);

  const GeneIndex& genes() const { return genes_; }
  /// An error that says why, if the name leads to no gene.
  GeneId gene(const std::string& name) const;

  /// With its links best first.
  Network network() const;
  ScoredPairs experiment_links() const;
  WeightedLinks weighted_links() const { return weighted_links(network()); }
  WeightedLinks weighted_links(Network network) const;

  EvidenceTable evidence(const std::optional<ScoredPair>& only = std::nullopt) const;
  /// The text of report.html; empty if there is none.
  std::string report() const;
  /// For each channel, its data sets' best links summed by the fitted rule, leaving out the named sets and
  /// channels. A name also stands for its parts: "gasch2000" for "gasch2000/heat_shock".
  std::vector<ScoredPairs> channel_sums(std::span<const std::string> without = {}) const;
  /// The weighted sum of those.
  ScoredPairs summed_evidence_without(std::span<const std::string> names) const;
  /// What the build predicted for the wanted genes, of `term_count` terms; none if it fitted no model of
  /// terms.
  std::optional<FunctionPredictions> functions(const GeneList& wanted, size_t term_count) const;

  /// The directly annotated sets, masked ones included.
  GeneSets terms() const;
  /// Every term, with the genes of the terms below it.
  GeneSets inherited_terms() const;
  /// The genes whose electronic annotations only repeat their family's.
  GeneList spare_paralogues() const;

 private:
  void require_sound(bool is_sound) const;
  ScoredPairs indexed_links(IndexPart part) const;

  Path folder_;
  GeneIndex genes_;
  std::optional<IndexFile> index_;
};

}  // namespace genelace
