#include "network/query/group_rows.h"

#include <algorithm>
#include "core/parallel.h"
#include "network/query/strong_links.h"

namespace genelace {

void describe_groups(std::vector<DescribedGroup>& groups, const Result& result, const Enrichment& enrichment,
                     double max_fdr) {
  const std::vector<bool>& annotated = result.terms().annotated();
  parallel_for(groups.size(), [&](size_t i) {
    groups[i].meaning = interpret_group(groups[i].members, enrichment, annotated, max_fdr);
  });
  std::ranges::stable_sort(groups, {}, [](const DescribedGroup& group) {
    return group.meaning.terms.empty() ? 2 : group.meaning.terms[0].p_value;
  });
}

std::vector<DescribedGroup> groups_of(const Result& result, const GeneList& centres,
                                      const GroupOptions& options, Progress& progress) {
  const GeneIndex& genes = result.genes();
  const Graph graph =
      strong_links(result, options.min_probability, std::vector<bool>(genes.size(), true), progress);
  std::vector<DescribedGroup> groups;
  const auto add = [&](GeneGroup group) {
    groups.push_back(
        {display_name(genes[group.centre]), std::move(group.members), genes[group.centre].description});
  };
  if (centres.empty()) std::ranges::for_each(distinct_groups(graph), add);
  for (const GeneId centre : centres) add(group_around(graph, centre));
  describe_groups(groups, result, result.enrichment(), options.max_fdr);
  return groups;
}

}  // namespace genelace
