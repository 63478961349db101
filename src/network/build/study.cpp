#include "network/build/study.h"

#include <fmt/format.h>

#include <array>

namespace genelace {

Evidence Source::evidence(const Reference& training, bool by_system) const {
  constexpr std::array kMeanings{"higher scores", "lower scores", "scores further from 0, on either side,"};
  Evidence loaded = load(by_system);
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
