// What has a list of hits in common, by its terms and by the network?
#pragma once

#include <optional>
#include <vector>
#include "network/query/gene_peers.h"
#include "network/query/group_rows.h"

namespace genelace {

/// A plain list, or a score for each gene that was measured.
struct HitList {
  GeneList hits;
  std::vector<double> scores;  ///< Empty for a plain list; NaN for a gene that has none.
  bool is_one_sided = false;   ///< Then only high scores count, and they have no direction.
};

struct EnrichOptions : GroupOptions {
  GeneList background;  ///< The genes that could have been hits. By default all, or all with a score.
  std::optional<GeneSets> sets;  ///< In place of the result's own terms.
  bool folds_similar = true;
  uint64_t seed = 1;
};

/// The strong links among the hits, beside those among random genes of like degree.
struct Connectivity {
  size_t links = 0;
  double expected = 0;
  double p_value = 1;
};

std::string describe_connectivity(const Connectivity& connectivity, size_t hits);

class HitAnalysis {
 public:
  /// The result must outlive it. An error if no hit is in the background.
  HitAnalysis(const Result& result, HitList list, EnrichOptions options, Progress& progress);

  const GeneList& hits() const { return list_.hits; }
  const Enrichment& enrichment() const { return own_enrichment_ ? *own_enrichment_ : result_->enrichment(); }
  std::vector<EnrichedTerm> terms() const;
  Connectivity connectivity() const;
  /// The hits' densely linked parts. Linked genes share terms anyway, so a module's FDR compares it with
  /// those of random lists.
  std::vector<DescribedGroup> modules() const;

 private:
  GeneList random_list(size_t draw) const;
  std::vector<DescribedGroup> modules_of(const GeneList& genes) const;

  const Result* result_;
  HitList list_;
  EnrichOptions options_;
  std::vector<bool> background_;
  std::optional<Enrichment> own_enrichment_;
  Graph graph_;
  GenePeers peers_;
};

}  // namespace genelace
