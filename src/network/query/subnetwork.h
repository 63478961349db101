// A part of the network that is small enough to draw.
#pragma once

#include <string>
#include <vector>

#include "network/query/link_basis.h"
#include "network/query/rank.h"
#include "network/query/result.h"

namespace genelace {

struct LinkFilter {
  double least = 0;
  /// A link is hidden if all its channels are. The empty name hides those that no data set has.
  std::vector<std::string> hidden_channels;
};

struct DescribedLink {
  ScoredPair pair;  ///< With its probability, or its score if the network has none.
  Basis basis = Basis::kNeighbours;
  std::vector<std::string> channels;  ///< Strongest first.
};

struct Subnetwork {
  GeneList genes;
  GeneList asked;                    ///< The user's own, ascending.
  std::vector<DescribedLink> links;  ///< Best first, but a single asked gene's own lead.
  size_t links_left_out = 0;
};

/// A long list, divided into groups that are small enough to draw.
struct Overview {
  struct Group {
    GeneList genes;  ///< Best connected first.
    bool is_linked = true;
  };

  std::vector<Group> groups;
  ScoredPairs ties;  ///< Between groups, by their places: the mean probability of all pairs of their genes.
};

inline constexpr size_t kMostGenesDrawn = 60;

/// It may be used from any thread. The result must outlive it.
class Subnetworks {
 public:
  explicit Subnetworks(const Result& result);

  const EvidenceTable& evidence() const { return evidence_; }

  /// Best first.
  GeneList partners(GeneId gene, const LinkFilter& filter) const;

  /// If there are more than `most_links`, each gene's best are kept, and enough to keep linked genes joined.
  Subnetwork among(const GeneList& asked, const GeneList& added, const LinkFilter& filter,
                   size_t most_links = 600) const;

  /// One gene with so many of its partners, or several with so many of their candidates.
  Subnetwork around(const GeneList& asked, size_t added, const Ranker& ranker,
                    const LinkFilter& filter) const;

  Overview overview(const GeneList& genes, const LinkFilter& filter) const;

  DescribedLink describe(const ScoredPair& link) const;

 private:
  ScoredPairs shown_links(const GeneList& genes, const LinkFilter& filter) const;
  bool passes(const ScoredPair& link, const LinkFilter& filter) const;

  const Result* result_;
  EvidenceTable evidence_;
  Graph graph_;
};

}  // namespace genelace
