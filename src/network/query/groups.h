// Groups of linked genes, and what their annotations say of them.
#pragma once

#include <span>
#include <vector>

#include "math/graph.h"
#include "network/reference/enrichment.h"

namespace genelace {

/// In the order of the genes.
ScoredPairs links_among(const Graph& graph, const GeneList& genes);

struct GeneGroup {
  GeneId centre = 0;
  GeneList members;  ///< Ascending, with the centre.
};

/// The paper's group: a gene and all that are linked to it.
GeneGroup group_around(const Graph& graph, GeneId centre);

/// Groups of three or more, strongest centre first, without those that are over half one earlier group.
std::vector<GeneGroup> distinct_groups(const Graph& graph);

/// Densely linked parts of a graph, by label propagation; largest first, and without lone genes.
std::vector<GeneList> find_modules(const Graph& graph);

struct GroupMeaning {
  std::vector<EnrichedTerm> terms;
  GeneList unknown;  ///< Members with no annotation, for which the first term is a suggestion.
  /// Annotated members with none of the first three terms, if most annotated members have the first.
  GeneList misfits;
};

GroupMeaning interpret_group(std::span<const GeneId> members, const Enrichment& enrichment,
                             const std::vector<bool>& annotated, double max_fdr);

}  // namespace genelace
