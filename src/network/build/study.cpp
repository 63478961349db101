#include "network/build/study.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "network/build/circularity.h"
#include "network/evidence/shared_sets.h"

namespace genelace {

Evidence Source::evidence(const Annotations& known, const Reference& training, bool by_system) const {
  constexpr std::array kMeanings{"higher scores", "lower scores", "scores further from 0, on either side,"};
  Evidence loaded = load(by_system);
  for (auto& [set, groups, are_papers] : std::exchange(loaded.groups, {})) {
    remove_sources_of_reference(groups, known, note);
    if (are_papers) set.parameters["papers"] = groups.size();
    set.pairs =
        (are_papers ? score_cocitation : score_shared_sets)(member_lists(groups), training.gene_count());
    loaded.sets.push_back(std::move(set));
  }
  for (RawSet& set : loaded.sets) {
    const bool was_open = set.direction == Direction::kUnknown;
    const auto found = static_cast<size_t>(settle_direction(set, training));
    if (was_open) {
      note(fmt::format("took {} for stronger links; `direction` can say otherwise", kMeanings.at(found)));
    }
  }
  return loaded;
}

}  // namespace genelace
