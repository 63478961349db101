#include "formats/pairs/pair_files.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "core/gene_sets.h"
#include "formats/pairs/sleipnir_files.h"

namespace genelace {
namespace {

struct ScoredRow {
  GeneId first;
  GeneId second;
  double score;
};

/// STRING's own kinds of evidence, less its curated pathways, which are as good as a reference.
std::vector<size_t> string_channels(const Table& table) {
  std::vector<size_t> channels;
  if (!table.find_column({"protein1"}) || !table.find_column({"combined_score"})) return channels;
  for (size_t column = 2; column < table.header().size(); ++column) {
    const std::string key = column_key(table.header()[column]);
    if (!key.starts_with("database") && key != "combinedscore") channels.push_back(column);
  }
  return channels;
}

EdgeLists read_string_channels(PairRows& rows, const std::vector<size_t>& channels, NameResolver& names) {
  names.account().format = "STRING links, a data set for each column but database and combined_score";
  EdgeLists lists{.scored = true, .own_channels = true};
  for (const size_t column : channels) lists.parts.push_back({to_lower(rows.table().header()[column])});
  while (rows.next_distinct()) {
    for (size_t i = 0; i < channels.size(); ++i) {
      const double score = rows.table().number(channels[i]);
      if (score > 0) lists.parts[i].pairs.push_back(scored_pair(rows.first(), rows.second(), score));
    }
  }
  std::erase_if(lists.parts, [](const EdgeList& list) { return list.pairs.empty(); });
  return lists;
}

using Observations = std::vector<std::pair<uint64_t, unsigned>>;  // A pair's key, and its experiment.

/// For a database that does not state throughput, a publication's number of rows tells.
void split_by_throughput(std::map<std::string, Observations>& parts, size_t experiment_count) {
  constexpr size_t kHighThroughput = 100;
  std::vector<size_t> sizes(experiment_count);
  for (const auto& [part, observations] : parts) {
    for (const auto& [key, experiment] : observations) ++sizes[experiment];
  }
  for (const auto& [part, observations] : std::exchange(parts, {})) {
    std::array<Observations, 2> halves;
    for (const auto& observation : observations) {
      halves[sizes[observation.second] >= kHighThroughput ? 1 : 0].push_back(observation);
    }
    if (!halves[0].empty()) parts[part + "/low throughput"] = std::move(halves[0]);
    if (!halves[1].empty()) parts[part + "/high throughput"] = std::move(halves[1]);
  }
}

std::string database_part(const InteractionFormat& format, const Table& row, bool by_method) {
  std::string part = format.is_genetic(row) ? "genetic" : "physical";
  if (!by_method) return part;
  part.append("/").append(to_lower(format.system_name(row)));
  if (format.throughput) {
    part += to_lower(row[*format.throughput]).find("low") == std::string::npos ? "/high throughput"
                                                                               : "/low throughput";
  }
  return part;
}

ScoredPairs count_observations(Observations observations) {
  sort_unique(observations);
  ScoredPairs pairs;
  for (const auto& [key, experiment] : observations) {
    if (pairs.empty() || pairs.back().key() != key) {
      pairs.push_back({static_cast<GeneId>(key >> 32U), static_cast<GeneId>(key), 0});
    }
    ++pairs.back().score;
  }
  return pairs;
}

std::vector<size_t> observation_columns(const PairRows& rows, const std::vector<std::string>& given) {
  std::vector<size_t> columns;
  columns.reserve(given.size());
  for (const auto& column : given) columns.push_back(rows.table().column(column));
  if (!given.empty()) return columns;
  for (const auto column : {rows.system_column(), rows.table().find_column(kPublicationTitles)}) {
    if (column) columns.push_back(*column);
  }
  return columns;
}

ScoredPairs pairs_of(std::span<const ScoredRow> rows, bool as_logarithms) {
  ScoredPairs pairs;
  for (const auto& [first, second, score] : rows) {
    pairs.push_back(
        scored_pair(first, second,
                    as_logarithms ? std::log(std::max(score, std::numeric_limits<double>::min())) : score));
  }
  return pairs;
}

}  // namespace

ScoredPairs EdgeLists::take_oriented() {
  if (parts.empty()) return {};
  for (ScoredPair& link : parts[0].pairs) link.score *= lower_is_better ? -1 : 1;
  return std::move(parts[0].pairs);
}

EdgeLists read_edge_lists(const Path& path, const PairColumns& columns, const std::string& score_column,
                          NameResolver& names, bool split_string) {
  if (is_sleipnir_binary(path)) return {.scored = true, .parts = {{"", read_sleipnir_binary(path, names)}}};
  PairRows rows(path, columns, {score_column == "none" ? "" : score_column}, names);
  if (const auto channels = string_channels(rows.table());
      split_string && score_column.empty() && columns.split_by.empty() && !channels.empty()) {
    return read_string_channels(rows, channels, names);
  }
  const bool has_no_score = rows.is_database() && score_column.empty();
  const auto column = rows.score_column(has_no_score ? "none" : score_column);
  // STRING lists a pair if any of its columns has evidence, and writes 0 in the others.
  const bool is_string_channel = rows.table().find_column({"combined_score"}).has_value();
  std::map<std::string, std::vector<ScoredRow>> parts;
  bool all_fractions = true;
  bool any_tiny = false;
  while (rows.next_distinct()) {
    const double score = column ? rows.table().number(*column) : 1;
    if (std::isnan(score)) {
      names.account().skip("without a score", rows.table().line_number());
      continue;
    }
    if (score == 0 && is_string_channel) {
      names.account().skip("whose score is 0", rows.table().line_number());
      continue;
    }
    if (std::abs(score) > std::numeric_limits<float>::max()) rows.table().fail("the score is too large");
    all_fractions = all_fractions && score >= 0 && score <= 1;
    any_tiny = any_tiny || (score > 0 && score < std::numeric_limits<float>::min());
    parts[rows.part()].push_back({rows.first(), rows.second(), score});
  }

  const Table::Row& header = rows.table().header();
  EdgeLists lists{.scored = column.has_value(),
                  .logarithms = all_fractions && any_tiny,
                  .score_title = column && *column < header.size() ? header[*column] : ""};
  lists.lower_is_better = is_lower_better_title(lists.score_title);
  if (column) {
    names.account().format +=
        ", scored by " +
        (lists.score_title.empty() ? "column " + std::to_string(*column + 1) : lists.score_title);
  }
  for (const auto& [part, part_rows] : parts) {
    lists.parts.push_back({part, pairs_of(part_rows, lists.logarithms)});
  }
  return lists;
}

EdgeLists read_interactions(const Path& path, const PairColumns& columns,
                            const std::vector<std::string>& observation, NameResolver& names,
                            bool by_method) {
  PairRows rows(path, columns, observation, names);
  const Table& table = rows.table();
  const auto* database = rows.is_database() && rows.format() ? &*rows.format() : nullptr;
  EdgeLists lists{.own_channels = database != nullptr && columns.split_by.empty()};
  const std::vector<size_t> key_columns = observation_columns(rows, observation);

  StringPool experiments;
  std::map<std::string, Observations> parts;
  while (rows.next_distinct()) {
    std::string experiment(database != nullptr && observation.empty() ? database->publication_id(table) : "");
    for (const size_t column : key_columns) experiment += '\t' + to_lower(table[column]);
    parts[lists.own_channels ? database_part(*database, table, by_method) : rows.part()].emplace_back(
        scored_pair(rows.first(), rows.second(), 0).key(), experiments.id(experiment));
  }
  if (lists.own_channels && by_method && !database->throughput) {
    split_by_throughput(parts, experiments.strings().size());
  }
  for (auto& [part, observations] : parts) {
    lists.parts.push_back({part, count_observations(std::move(observations))});
  }
  return lists;
}

bool has_purification_scores(const Path& path) {
  const Table table(path);
  return std::ranges::any_of(table.sample()[0], [](const std::string& title) {
    return is_any_of(column_key(title), kPurificationScoreTitles);
  });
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
