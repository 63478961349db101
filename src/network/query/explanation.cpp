#include "network/query/explanation.h"

#include <algorithm>
#include <cmath>

namespace genelace {
namespace {

float strongest_link(const Graph& graph, GeneId gene) {
  return std::ranges::max(graph[gene], {}, &Neighbour::weight).weight;
}

double relative_weight(const Graph& graph, GeneId from, const Neighbour& to) {
  return to.weight / std::sqrt(strongest_link(graph, from) * strongest_link(graph, to.gene));
}

std::vector<double> term_shares(const Graph& graph, const Reference& terms, GeneId gene, GeneId left_out) {
  std::vector<double> shares(terms.sets().size());
  double total = 0;
  for (const auto& [other, weight] : graph[gene]) {
    if (other == left_out || !terms.annotated()[other]) continue;
    total += weight;
    for (const uint32_t term : terms.sets_of(other)) shares[term] += weight;
  }
  for (double& share : shares) share = total > 0 ? share / total : 0;
  return shares;
}

}  // namespace

std::vector<Route> strongest_routes(const Graph& experiments, GeneId a, GeneId b, size_t count) {
  std::vector<double> to_end(experiments.size());
  for (const Neighbour& last : experiments[b]) {
    to_end[last.gene] = last.gene == a ? 0 : relative_weight(experiments, b, last);
  }
  std::vector<Route> short_routes;
  std::vector<Route> long_routes;
  for (const Neighbour& first : experiments[a]) {
    if (first.gene == b) continue;
    const double start = relative_weight(experiments, a, first);
    if (to_end[first.gene] > 0) short_routes.push_back({{first.gene}, start * to_end[first.gene]});
    for (const Neighbour& second : experiments[first.gene]) {
      if (to_end[second.gene] == 0) continue;
      long_routes.push_back({{first.gene, second.gene},
                             start * relative_weight(experiments, first.gene, second) * to_end[second.gene]});
    }
  }
  std::vector<Route> routes = std::move(short_routes.empty() ? long_routes : short_routes);
  std::ranges::stable_sort(routes, std::greater(), &Route::strength);
  routes.resize(std::min(routes.size(), count));
  return routes;
}

std::vector<SharedTerm> neighbourhood_terms(const Graph& experiments, const Reference& terms, GeneId a,
                                            GeneId b, size_t count) {
  constexpr double kLeastShare = 0.05;
  const std::vector<double> of_a = term_shares(experiments, terms, a, b);
  const std::vector<double> of_b = term_shares(experiments, terms, b, a);
  std::vector<SharedTerm> shared;
  for (uint32_t term = 0; term < of_a.size(); ++term) {
    if (const double share = std::min(of_a[term], of_b[term]); share >= kLeastShare) {
      shared.push_back({term, share});
    }
  }
  std::ranges::stable_sort(shared, std::greater(), &SharedTerm::share);
  shared.resize(std::min(shared.size(), count));
  return shared;
}

}  // namespace genelace
