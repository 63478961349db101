#include "io/pair_files.h"

#include <cmath>
#include <limits>
#include <map>

#include "core/gene_sets.h"
#include "io/pair_columns.h"

namespace genelace {

EdgeLists read_edge_lists(const Path& path, const PairColumns& columns, const std::string& score_column,
                          NameResolver& names) {
  struct Row {
    GeneId first;
    GeneId second;
    double score;
  };
  PairRows rows(path, columns, {score_column == "none" ? "" : score_column}, names);
  const auto column = find_score_column(rows.table(), rows.last_gene_column(), score_column);
  std::map<std::string, std::vector<Row>> parts;
  bool all_fractions = true;
  bool any_tiny = false;
  while (rows.next()) {
    const double score = column ? rows.table().number(*column) : 1;
    if (std::isnan(score) || rows.first() == rows.second()) continue;
    if (std::abs(score) > std::numeric_limits<float>::max()) rows.table().fail("the score is too large");
    all_fractions = all_fractions && score >= 0 && score <= 1;
    any_tiny = any_tiny || (score > 0 && score < std::numeric_limits<float>::min());
    parts[rows.part()].push_back({rows.first(), rows.second(), score});
  }

  EdgeLists lists{.scored = column.has_value(), .logarithms = all_fractions && any_tiny};
  const Table::Row& header = rows.table().header();
  lists.lower_is_better = column && *column < header.size() && is_lower_better_title(header[*column]);
  for (const auto& [part, part_rows] : parts) {
    ScoredPairs& pairs = lists.parts.emplace_back(EdgeList{part}).pairs;
    for (const Row& row : part_rows) {
      const double score =
          lists.logarithms ? std::log(std::max(row.score, std::numeric_limits<double>::min())) : row.score;
      pairs.push_back(scored_pair(row.first, row.second, score));
    }
  }
  return lists;
}

std::vector<EdgeList> read_interactions(const Path& path, const PairColumns& columns,
                                        const std::vector<std::string>& observation, NameResolver& names) {
  PairRows rows(path, columns, observation, names);
  const Table& table = rows.table();
  std::vector<size_t> key_columns;
  key_columns.reserve(observation.size());
  for (const auto& column : observation) key_columns.push_back(table.column(column));
  if (observation.empty()) {
    for (const auto column :
         {rows.system_column(), table.find_column({"pubmed", "pmid", "pubmed_id", "publication"})}) {
      if (column) key_columns.push_back(*column);
    }
  }

  StringPool experiments;
  std::map<std::string, std::vector<std::pair<uint64_t, unsigned>>> parts;
  while (rows.next()) {
    if (rows.first() == rows.second()) continue;
    std::string experiment;
    for (const size_t column : key_columns) experiment += to_lower(table[column]) + '\t';
    parts[rows.part()].emplace_back(scored_pair(rows.first(), rows.second(), 0).key(),
                                    experiments.id(experiment));
  }

  std::vector<EdgeList> lists;
  for (auto& [part, observations] : parts) {
    sort_unique(observations);
    ScoredPairs& pairs = lists.emplace_back(EdgeList{part}).pairs;
    for (const auto& [key, experiment] : observations) {
      if (pairs.empty() || pairs.back().key() != key) {
        pairs.push_back({static_cast<GeneId>(key >> 32U), static_cast<GeneId>(key), 0});
      }
      ++pairs.back().score;
    }
  }
  return lists;
}

std::vector<GeneList> read_purifications(const Path& path, const PairColumns& columns,
                                         const std::string& purification_column, NameResolver& names) {
  PairRows rows(path, columns, {purification_column}, names);
  const Table& table = rows.table();
  const std::optional<size_t> column =
      purification_column.empty()
          ? table.find_column({"purification", "purification_name", "run", "experiment"})
          : table.column(purification_column);
  std::map<std::pair<GeneId, std::string>, GeneList> members;
  while (rows.next()) {
    GeneList& genes = members[{rows.first(), column ? to_lower(table[*column]) : ""}];
    genes.insert(genes.end(), {rows.first(), rows.second()});
  }
  std::vector<GeneList> purifications;
  for (auto& [id, genes] : members) {
    sort_unique(genes);
    purifications.push_back(std::move(genes));
  }
  return purifications;
}

}  // namespace genelace
