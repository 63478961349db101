#include "network/query/why.h"

#include <algorithm>
#include <cmath>
#include "core/error.h"
#include "network/calibrate/data_set.h"

namespace genelace {

namespace {

/// Of the few matrices that support the link best, alone or joined with others, the samples that add most.
std::vector<LinkExplanation::SampleRow> driving_samples(const Result& result, const ScoredPair& pair,
                                                        const EvidenceTable& evidence) {
  constexpr size_t kShown = 3;
  using Rows = std::vector<LinkExplanation::SampleRow>;
  std::vector<std::pair<double, Rows>> of_matrix;
  for (const SampleValues& values : result.parts().samples()) {
    const auto set = std::ranges::find(evidence.sets, values.data_set, &EvidenceTable::Set::name);
    const auto has_part = [&](const EvidenceRow& row) {
      const std::string& name = evidence.sets[row.set].name;
      return name == set->name || name.starts_with(joined_set_name(set->channel));
    };
    if (set == evidence.sets.end() || std::ranges::none_of(evidence.rows, has_part)) continue;
    const std::vector<float> x = values.of(pair.a);
    const std::vector<float> y = values.of(pair.b);
    Rows rows;
    double total = 0;
    for (size_t i = 0; i < std::min(x.size(), y.size()); ++i) {
      total += is_missing(x[i] * y[i]) ? 0 : x[i] * y[i];
      if (x[i] * y[i] > 0) {
        rows.push_back({set->name, set->channel, values.samples[i], x[i] * y[i], x[i] > 0});
      }
    }
    if (total <= 0) continue;
    std::ranges::stable_sort(rows, std::greater(), &LinkExplanation::SampleRow::share);
    rows.resize(std::min(rows.size(), kShown));
    for (auto& row : rows) row.share /= total;
    of_matrix.emplace_back(total / std::sqrt(x.size()), std::move(rows));
  }
  std::ranges::stable_sort(of_matrix, std::greater(), [](const auto& entry) { return entry.first; });
  Rows all;
  for (auto& [strength, rows] : std::span(of_matrix).first(std::min(kShown, of_matrix.size()))) {
    std::ranges::move(rows, std::back_inserter(all));
  }
  return all;
}

}  // namespace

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
  const EvidenceTable evidence = result.parts().evidence(pair);
  const auto& [sets, rows] = evidence;
  why.samples = driving_samples(result, pair, evidence);
  for (const EvidenceRow& row : rows) {
    why.data_sets.push_back({sets[row.set].name, sets[row.set].channel, row.link.score, row.raw_score});
  }
  return why;
}

}  // namespace genelace
