// The options that `groups`, `enrich` and `modules` share.
#pragma once

#include "cli/command.h"

namespace genelace {

inline Option probability_option(double& min_probability) {
  return {.flags = "--min-probability",
          .value_name = "P",
          .target = &min_probability,
          .help = "Use links at least this likely (default: the best five times as many as genes)",
          .most = 1};
}

inline Option fdr_option(double& max_fdr) {
  return {.flags = "--fdr",
          .value_name = "Q",
          .target = &max_fdr,
          .help = "The largest false-discovery rate",
          .most = 1};
}

}  // namespace genelace
