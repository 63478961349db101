#include "network/query/why.h"

#include "core/error.h"

namespace genelace {

LinkExplanation explain_link(const Result& result, GeneId a, GeneId b) {
  constexpr size_t kShown = 5;
  if (a == b) throw UsageError("both names are of the gene " + result.genes()[a].name);
  LinkExplanation why{
      .routes = strongest_routes(result.experiments(), a, b, kShown),
      .shared_terms = neighbourhood_terms(result.experiments(), result.terms(), a, b, kShown)};
  const ScoredPair pair = scored_pair(a, b, 0);
  const auto& [links, probabilities] = result.network();
  if (const ScoredPair* link = find_pair(links, pair)) {
    why.score = link->score;
    if (!probabilities.empty()) why.probability = probabilities[link - links.data()];
  }
  const auto [sets, rows] = result.parts().evidence(pair);
  for (const EvidenceRow& row : rows) {
    why.data_sets.push_back({sets[row.set].name, sets[row.set].channel, row.link.score, row.raw_score});
  }
  return why;
}

}  // namespace genelace
