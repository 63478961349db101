// Which groups does a network hold, and what do their members have in common?
#pragma once

#include <string>
#include <vector>
#include "core/progress.h"
#include "network/query/groups.h"
#include "network/query/result.h"

namespace genelace {

struct GroupOptions {
  double min_probability = 0;  ///< If 0, the best links are taken: five for each gene of the result.
  double max_fdr = 0.05;
};

struct DescribedGroup {
  std::string name;
  GeneList members;
  std::string description;  ///< Of the gene that it is named for.
  GroupMeaning meaning;
};

/// Fills in what each means, and puts the most significantly enriched first.
void describe_groups(std::vector<DescribedGroup>& groups, const Result& result, const Enrichment& enrichment,
                     double max_fdr);

/// The groups around the `centres`, however they overlap; with none, all distinct groups.
std::vector<DescribedGroup> groups_of(const Result& result, const GeneList& centres,
                                      const GroupOptions& options, Progress& progress);

}  // namespace genelace
