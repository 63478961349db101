// A result held in memory, to answer many questions quickly.
#pragma once

#include <future>
#include <memory>
#include <string>
#include <vector>

#include "network/query/seed_ranking.h"
#include "store/network/answers.h"

namespace genelace {

struct LinkFilter {
  double least = 0;
  /// A link is hidden if all its channels are. The empty name hides those that no data set has.
  std::vector<std::string> hidden_channels;
};

/// The genes of a typed list, or of the term that it names.
struct TypedList {
  GeneList genes;
  const GeneSet* term = nullptr;
  std::vector<std::string> complaints;
};

/// Every function may be called from any thread.
class LoadedResult {
 public:
  explicit LoadedResult(const Path& path);

  const ResultFolder folder;
  const Reference terms;
  const GeneSets inherited_terms;
  const Enrichment enrichment;
  const EvidenceTable evidence;
  const std::string report;  ///< The page; empty if the result has none.

  const GeneIndex& genes() const { return folder.genes(); }
  bool has_probabilities() const { return has_probabilities_; }
  /// Scored by probability, or by score if there is none; sorted by genes.
  const ScoredPairs& links() const { return links_; }
  const Graph& experiments() const { return experiments_; }
  const SeedRanking& ranking() const { return *ranking_; }
  /// Waits for them if they are still being worked out.
  const FunctionPredictions& predictions() const { return predictions_.get(); }

  /// An error if no name is known.
  TypedList read_list(const std::string& text) const;
  std::vector<Candidate> candidates(const GeneList& seeds) const;
  std::vector<std::string> channels_of(const ScoredPair& link) const;
  /// Both are best first.
  ScoredPairs links_of(GeneId gene, const LinkFilter& filter) const;
  ScoredPairs links_among(const GeneList& members, const LinkFilter& filter) const;

 private:
  ScoredPairs filtered(ScoredPairs links, const LinkFilter& filter) const;

  bool has_probabilities_ = false;
  ScoredPairs links_;
  Graph graph_;
  Graph experiments_;
  WeightedLinks ranking_links_;
  std::unique_ptr<SeedRanking> ranking_;
  std::shared_future<FunctionPredictions> predictions_;
};

}  // namespace genelace
