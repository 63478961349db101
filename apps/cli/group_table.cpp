#include "cli/group_table.h"

#include <algorithm>
#include <numeric>

#include "core/parallel.h"
#include "formats/text/table_writer.h"
#include "network/reference/reference.h"

namespace genelace {

void write_groups(const NamedGroups& groups, const Result& result, const Enrichment& enrichment,
                  double max_fdr, const Path& output) {
  constexpr size_t kOtherTerms = 4;
  const GeneIndex& genes = result.genes();
  const Reference& direct = result.terms();
  const auto meanings = parallel_map(groups.size(), [&](size_t i) {
    return interpret_group(groups[i].members, enrichment, direct.annotated(), max_fdr);
  });
  const auto all_names = [&](const GeneList& list) { return display_names(list, genes, list.size()); };

  std::vector<size_t> order(groups.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, {}, [&](size_t i) { return meanings[i].terms.empty() ? 2 : meanings[i].terms[0].p_value; });

  TableWriter out(output);
  out.row("group", "size", "term", "term_name", "hits", "fdr", "suggested_for", "misfits", "other_terms",
          "members", "description");
  for (const size_t i : order) {
    const auto& [terms, unknown, misfits] = meanings[i];
    out.cells(groups[i].name, groups[i].members.size());
    std::vector<std::string> others;
    for (size_t rank = 0; rank < std::min(terms.size(), kOtherTerms + 1); ++rank) {
      const GeneSet& term = enrichment.terms()[terms[rank].term];
      if (rank == 0) out.cells(term.id, term.name, terms[0].hits.size(), Significant{terms[0].fdr});
      if (rank > 0) others.push_back(term.id_and_name());
    }
    if (terms.empty()) out.cells("", "", "", "");
    out.row(all_names(unknown), all_names(misfits), join(others, "; "), all_names(groups[i].members),
            groups[i].description);
  }
  out.commit();
}

}  // namespace genelace
