#include "network/query/strong_links.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"

namespace genelace {
namespace {

/// The `count`-th highest.
float nth_highest(std::vector<float> values, size_t count) {
  std::ranges::nth_element(values, values.begin() + (count - 1), std::greater());
  return values[count - 1];
}

}  // namespace

Graph strong_links(const Result& result, double min_probability, const std::vector<bool>& wanted,
                   Progress& progress) {
  constexpr size_t kLinksPerGene = 5;
  const auto& [links, probabilities] = result.network();
  const bool by_probability = min_probability > 0;
  if (by_probability && probabilities.empty()) {
    throw UsageError("this network has no probabilities, so it cannot be cut at one");
  }
  if (links.empty()) return {links, wanted.size()};
  std::vector<float> scores(links.size());
  std::ranges::transform(links, scores.begin(), &ScoredPair::score);
  const std::vector<float>& measures = by_probability ? probabilities : scores;
  const float least = by_probability
                          ? min_probability
                          : nth_highest(scores, std::min(links.size(), kLinksPerGene * wanted.size()));

  ScoredPairs kept;
  size_t passed = 0;
  for (size_t i = 0; i < links.size(); ++i) {
    if (measures[i] < least) continue;
    ++passed;
    if (wanted[links[i].a] && wanted[links[i].b] && links[i].score > 0) kept.push_back(links[i]);
  }
  if (by_probability && links.size() - passed < wanted.size() / 10) {
    progress.note(
        "the network itself stops near this probability; build with a lower `min_score` to see weaker links");
  } else if (!by_probability && !probabilities.empty()) {
    progress.note(fmt::format("using the best {} links, down to a probability of about {:.2g}", passed,
                              probabilities[std::ranges::find(scores, least) - scores.begin()]));
  }
  return {kept, wanted.size()};
}

}  // namespace genelace
