#include "store/network/unindexed.h"

#include <cmath>

#include "core/error.h"
#include "store/folder/layout.h"
#include "store/folder/saved_table.h"
#include "store/network/network_json.h"

namespace genelace {
namespace {

ScoredPair link_of(const SavedTable& row, size_t score_column) {
  const ScoredPair link = scored_pair(row.gene(0), row.gene(1), row.number(score_column));
  if (link.a == link.b || std::isnan(link.score)) row.damaged();
  return link;
}

}  // namespace

Network read_network_table(const Path& folder, const GeneIndex& genes) {
  SavedTable row(folder / result_file::kNetwork, genes);
  const auto probability = row.find_column("probability");
  Network network;
  ScoredPairs probabilities;
  while (row.next()) {
    network.links.push_back(link_of(row, 2));
    if (probability) probabilities.push_back(link_of(row, *probability));
  }
  sort_by_genes(network.links);
  sort_by_genes(probabilities);
  for (const ScoredPair& link : probabilities) network.probabilities.push_back(link.score);
  if (network.links.size() != recorded_link_count(folder)) {
    throw Error(folder / result_file::kNetwork, "rows are missing or were added; the result is damaged");
  }
  return network;
}

ScoredPairs read_experiment_table(const Path& folder, const GeneIndex& genes) {
  ScoredPairs links;
  for (SavedTable row(folder / result_file::kExperimentLinks, genes); row.next();) {
    links.push_back(link_of(row, 2));
  }
  sort_by_genes(links);
  return links;
}

EvidenceTable read_evidence_table(const Path& folder, const GeneIndex& genes,
                                  const std::optional<ScoredPair>& only) {
  enum Column : uint8_t { kChannel = 2, kDataSet, kRawScore, kLls, kAmongBest };
  EvidenceTable table;
  StringPool names;
  for (SavedTable row(folder / result_file::kEvidence, genes); row.next();) {
    if (only && (row[0] != genes[only->a].name || row[1] != genes[only->b].name)) continue;
    const uint32_t set = names.id(row[kDataSet]);
    if (set == table.sets.size()) table.sets.push_back({names.strings().back(), std::string(row[kChannel])});
    table.rows.push_back({link_of(row, kLls), static_cast<float>(row.number(kRawScore)), set,
                          row[kAmongBest] == "1" ? 1U : 0U});
  }
  sort_evidence(table.rows);
  return table;
}

}  // namespace genelace
