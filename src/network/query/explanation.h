// Why two genes are linked when no experiment tested the pair: what lies between them.
#pragma once

#include <cstdint>
#include <vector>

#include "math/graph.h"
#include "network/reference/reference.h"

namespace genelace {

struct Route {
  GeneList via;         ///< One or two genes between the pair.
  double strength = 0;  ///< The product, over its links, of each link's share of its genes' strongest.
};

/// The strongest routes over experimental links: through one gene, or through two if there is none such.
std::vector<Route> strongest_routes(const Graph& experiments, GeneId a, GeneId b, size_t count);

struct SharedTerm {
  uint32_t term = 0;
  double share = 0;  ///< The smaller of the two genes' shares of neighbour weight that has the term.
};

/// The terms that both genes' annotated neighbours have, leaving the two genes themselves out.
std::vector<SharedTerm> neighbourhood_terms(const Graph& experiments, const Reference& terms, GeneId a,
                                            GeneId b, size_t count);

}  // namespace genelace
