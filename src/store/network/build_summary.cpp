#include "store/network/build_summary.h"

#include <fmt/format.h>
#include <algorithm>
#include <string>
#include <vector>

#include "core/strings.h"

namespace genelace {
namespace {

void qualify(const Accuracy& accuracy, Progress& progress) {
  if (const auto& all = accuracy.with_broad_terms) {
    progress.note(
        fmt::format("that counts terms of up to {} genes; with the broader ones too: {:.3f} (chance {:.3f})",
                    kLargestSpecificTerm, all->average_precision, all->chance));
  }
  if (const auto& other = accuracy.independent) {
    progress.note(
        fmt::format("without annotations inferred from interactions or expression: {:.3f} (chance {:.3f})",
                    other->average_precision, other->chance));
  }
  if (accuracy.channels.size() < 2) return;
  std::vector<std::string> shares;
  shares.reserve(accuracy.channels.size());
  for (const auto& [name, alone, added] : accuracy.channels) {
    shares.push_back(fmt::format("{} {}%", name, std::lround(100 * added / accuracy.summed)));
  }
  progress.note("accuracy that the summed evidence would lose without each channel: " + join(shares, ", "));
}

}  // namespace

void summarise(const Build& build, Progress& progress) {
  const auto& links = build.network.links;
  const auto used = std::ranges::count_if(build.sets, [](const DataSet& set) { return !set.links.empty(); });
  progress.note(fmt::format("{} links among {} of {} genes, from {} of {} data sets", links.size(),
                            genes_covered(links, build.genes.size()), build.genes.size(), used,
                            build.sets.size()));
  if (const auto& accuracy = build.accuracy) {
    progress.note(fmt::format(
        "average precision on {} genes not trained on: {:.3f} (95% interval {:.3f} to {:.3f}; chance {:.3f})",
        accuracy->genes, accuracy->average_precision, accuracy->interval.low, accuracy->interval.high,
        accuracy->chance));
    qualify(*accuracy, progress);
  } else if (build.network.probabilities.empty()) {
    progress.note(
        "with too few annotations to test it on, the network has no stated accuracy and no probabilities");
  }
}

}  // namespace genelace
