#include "network/build/study.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "network/build/circularity.h"
#include "network/evidence/profiles.h"
#include "network/evidence/shared_sets.h"
#include "network/evidence/whitening.h"

namespace genelace {

Evidence Source::evidence(const Annotations& known, const Reference& training, Method method) const {
  constexpr std::array kMeanings{"higher scores", "lower scores", "scores further from 0, on either side,"};
  Evidence loaded = load(method == Method::kMagic);
  const auto score_papers = follows_a_paper(method) ? score_cocitation : score_shared_papers;
  for (auto& [set, groups, are_papers] : loaded.groups) {
    remove_sources_of_reference(groups, known, note);
    if (are_papers) set.parameters["papers"] = groups.size();
    loaded.sets.emplace_back(set).pairs =
        (are_papers ? score_papers : score_shared_sets)(member_lists(groups), training.gene_count());
  }
  for (const auto& [set, rows] : loaded.profiles) {
    loaded.sets.emplace_back(set).pairs = follows_a_paper(method)
                                              ? score_profiles(rows)
                                              : score_nearest(unit_rows(rows, training.gene_count(), false));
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
