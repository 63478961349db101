// Links carried over from another organism's network.
#pragma once

#include <span>

#include "core/pairs.h"

namespace genelace {

/// `orthologs` lists our genes for each gene of the other organism, which `links` number. A link passes to
/// every pair of its genes' orthologs, as its rank (from 0 to 1) over the root of the number of such pairs;
/// of several the best counts. Genes with over 20 orthologs pass nothing on.
ScoredPairs transfer_links(ScoredPairs links, std::span<const GeneList> orthologs);

}  // namespace genelace
