// What is known of a study's samples.
#pragma once

#include <string>
#include <vector>

namespace genelace {

/// A trait with categories gives one of these for each category, of 0 and 1.
struct Trait {
  std::string name;
  std::vector<double> values;  ///< By sample, and NaN where unknown.
};

}  // namespace genelace
