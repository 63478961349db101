// What `groups` and `enrich` share: their options, and the table of described groups.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "network/query/groups.h"
#include "network/query/strong_links.h"
#include "store/network/load_result.h"

namespace genelace {

struct GroupSettings {
  double min_probability = 0;  ///< If 0, the best links are taken: five for each gene of the result.
  double max_fdr = 0.05;

  Option probability_option() {
    return {.flags = "--min-probability",
            .value_name = "P",
            .target = &min_probability,
            .help = "Use links at least this likely (default: the best five times as many as genes)",
            .most = 1};
  }
  Option fdr_option() {
    return {.flags = "--fdr",
            .value_name = "Q",
            .target = &max_fdr,
            .help = "The largest false-discovery rate",
            .most = 1};
  }
};

struct NamedGroup {
  std::string name;
  GeneList members;
  std::string description;  ///< Of the gene that it is named for.
};
using NamedGroups = std::vector<NamedGroup>;

/// The most significantly enriched first.
void write_groups(const NamedGroups& groups, const Result& result, const Enrichment& enrichment,
                  double max_fdr, const Path& output);

}  // namespace genelace
