// A result held in memory, to answer many questions quickly.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {

struct LinkFilter {
  double least = 0;
  /// A link is hidden if all its channels are. The empty name hides those that no data set has.
  std::vector<std::string> hidden_channels;
};

/// The genes of a typed list, or of the terms that it names.
struct TypedList : TypedGenes {
  const GeneSet* term = nullptr;  ///< If it names just one.
};

/// Every function may be called from any thread.
class LoadedResult {
 public:
  explicit LoadedResult(const Path& path);

  const Result whole;
  const Ranker ranker;

  const EvidenceTable evidence;
  const std::string report;  ///< The page; empty if the result has none.

  const GeneIndex& genes() const { return whole.genes(); }
  bool has_probabilities() const { return !whole.network().probabilities.empty(); }
  /// Scored by probability, or by score if there is none; sorted by genes.
  const ScoredPairs& links() const { return links_; }
  const FunctionPredictions& predictions() const { return predictions_(); }

  /// An error if no name is known.
  TypedList read_list(const std::string& text) const;

  std::vector<EnrichedTerm> enriched_terms(const GeneList& hits) const;
  std::vector<std::string> channels_of(const ScoredPair& link) const;
  /// Both are best first.
  ScoredPairs links_of(GeneId gene, const LinkFilter& filter) const;
  ScoredPairs links_among(const GeneList& members, const LinkFilter& filter) const;

 private:
  ScoredPairs filtered(ScoredPairs links, const LinkFilter& filter) const;

  ScoredPairs links_;
  Graph graph_;
  Lazy<FunctionPredictions> predictions_{[this] { return functions_of(all_genes(genes().size()), whole); }};
};

}  // namespace genelace
