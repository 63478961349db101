#include "formats/pairs/edge_table.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/error.h"
#include "core/matrix.h"
#include "formats/pairs/graph_files.h"
#include "formats/pairs/pair_rows.h"
#include "formats/pairs/sleipnir_files.h"
#include "formats/text/table_writer.h"
#include "system/output.h"

namespace genelace {
namespace {

EdgeTable read_rows(const Path& path, const std::string& score_column, NameResolver& names) {
  PairRows rows(path, {}, {score_column == "none" ? "" : score_column}, names);
  const Table& source = rows.table();
  const Table::Row& header = source.header();
  std::vector<size_t> numeric;
  const bool is_database = rows.is_database();
  if (!is_database || !score_column.empty()) {
    if (const auto score = rows.score_column(score_column)) {
      numeric.push_back(*score);
    }
  }
  // A column that is blank in the rows sampled may be a channel with few links.
  for (size_t column = rows.last_gene_column() + 1;
       column < header.size() && !is_database && score_column != "none"; ++column) {
    const auto is_text = [&](const Table::Row& row) {
      return column < row.size() && !is_missing_mark(row[column]) && !is_number_in_any_style(row[column]);
    };
    if (std::ranges::none_of(std::span(source.sample()).subspan(1), is_text) &&
        std::ranges::count(numeric, column) == 0) {
      numeric.push_back(column);
    }
  }
  const auto relation = source.find_column({"interaction"});
  EdgeTable table;
  for (const size_t column : numeric) {
    table.columns.push_back({column < header.size() ? std::string(plain_text(header[column])) : "score"});
  }
  while (rows.next_distinct()) {
    table.edges.emplace_back(rows.first(), rows.second());
    if (relation || rows.has_relations()) {
      table.relations.emplace_back(plain_text(relation ? source[*relation] : rows.relation()));
    }
    for (size_t i = 0; i < numeric.size(); ++i) {
      table.columns[i].values.push_back(
          i == 0 || is_number_in_any_style(source[numeric[i]]) ? source.number(numeric[i]) : kMissing);
    }
  }
  std::erase_if(table.columns,
                [](const auto& column) { return std::ranges::all_of(column.values, is_missing); });
  return table;
}

EdgeTable read_binary(const Path& path, NameResolver& names) {
  EdgeTable table{.columns = {{"score"}}};
  for (const auto& [a, b, score] : read_sleipnir_binary(path, names, kMaxPairs)) {
    table.edges.emplace_back(a, b);
    table.columns[0].values.push_back(widened(score));
  }
  if (names.tally().file.skipped.contains(kPastCapacity)) {
    throw Error(path, "the file is past the limit of 100 million pairs");
  }
  return table;
}

/// Each pair's best row, in the place of its first.
std::vector<size_t> distinct_rows(const EdgeTable& table) {
  const auto key = [&](size_t row) {
    const auto [a, b] = table.edges[row];
    const std::string_view relation = table.relations.empty() ? std::string_view() : table.relations[row];
    return std::pair(
        relation.empty() || relation == "pp" ? scored_pair(a, b, 0).key() : ScoredPair{a, b, 0}.key(),
        relation);
  };
  std::vector<size_t> order(table.edges.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, key);
  std::vector<size_t> best_at(order.size(), SIZE_MAX);
  for (size_t i = 0, first = 0; i < order.size(); ++i) {
    if (i == 0 || key(order[i]) != key(first)) best_at[first = order[i]] = order[i];
    if (table.merit(order[i]) > table.merit(best_at[first])) best_at[first] = order[i];
  }
  std::erase(best_at, SIZE_MAX);
  return best_at;
}

void write_rows(const Path& path, const EdgeTable& table, const std::string& ending) {
  TableWriter out(path);
  const size_t columns = ending == ".dat" ? 0 : table.columns.size();
  if (ending == ".tsv") {
    out.cells("gene_a", "gene_b");
    for (const EdgeTable::Column& column : table.columns) out.cell(column.title);
    if (!table.relations.empty()) out.cell("interaction");
    out.end_row();
  }
  for (size_t i = 0; i < table.edges.size(); ++i) {
    const std::string& a = table.nodes[table.edges[i].first].name;
    const std::string& b = table.nodes[table.edges[i].second].name;
    if (ending == ".sif") {
      out.row(a, table.relation(i), b);
      continue;
    }
    out.cells(a, b);
    for (size_t column = 0; column < columns; ++column) out.cell(Exact{table.columns[column].values[i]});
    if (ending == ".dat") out.cell(Exact{table.score(i)});
    if (ending == ".tsv" && !table.relations.empty()) out.cell(table.relations[i]);
    out.end_row();
  }
  out.commit();
}

void write_binary(const Path& path, const EdgeTable& table) {
  if (table.lower_is_better) {
    throw Error(path, "in a DAB file higher is better, but these scores are titled " +
                          in_quotes(table.columns[0].title) + "; choose another score column");
  }
  std::vector<std::string> names(table.nodes.size());
  std::ranges::transform(table.nodes, names.begin(), &Gene::name);
  ScoredPairs pairs;
  for (size_t i = 0; i < table.edges.size(); ++i) {
    if (!std::isnan(table.score(i))) {
      pairs.push_back(scored_pair(table.edges[i].first, table.edges[i].second, table.score(i)));
    }
  }
  sort_by_genes(pairs);
  write_dab(path, names, pairs);
}

}  // namespace

double EdgeTable::merit(size_t edge) const {
  if (std::isnan(score(edge))) return -std::numeric_limits<double>::infinity();
  return lower_is_better ? -score(edge) : score(edge);
}

void EdgeTable::select(std::span<const size_t> chosen) {
  const auto keep = [&]<typename Value>(std::vector<Value>& values) {
    std::vector<Value> kept;
    for (size_t i = 0; i < chosen.size() && !values.empty(); ++i) {
      kept.push_back(std::move(values[chosen[i]]));
    }
    values = std::move(kept);
  };
  keep(edges);
  keep(relations);
  for (Column& column : columns) keep(column.values);
}

void EdgeTable::drop_unlinked_nodes() {
  constexpr GeneId kUnseen = UINT32_MAX;
  std::vector<GeneId> places(nodes.size(), kUnseen);
  std::vector<Gene> linked;
  for (auto& [a, b] : edges) {
    for (GeneId* end : {&a, &b}) {
      if (places[*end] == kUnseen) {
        places[*end] = linked.size();
        linked.push_back(std::move(nodes[*end]));
      }
      *end = places[*end];
    }
  }
  nodes = std::move(linked);
}

EdgeTable read_edge_table(const Path& path, const std::string& score_column, NameResolver& names) {
  EdgeTable table;
  if (is_sleipnir_binary(path)) {
    table = read_binary(path, names);
  } else {
    table = is_graph_file(path) ? read_graph_file(path, score_column, names)
                                : read_rows(path, score_column, names);
  }
  if (const GeneIndex* index = names.index()) table.nodes = index->genes();
  for (const std::string& name : names.collected()) table.nodes.push_back({name});
  table.lower_is_better = !table.columns.empty() && is_lower_better_title(table.columns[0].title);
  const std::vector<size_t> distinct = distinct_rows(table);
  if (distinct.size() < table.edges.size()) {
    names.account().skip("that repeat a pair", 0, table.edges.size() - distinct.size());
  }
  table.select(distinct);
  return table;
}

void require_network_ending(const Path& path) {
  if (!is_any_of(path.extension().string(), {".tsv", ".sif", ".graphml", ".cx2", ".dat", ".dab"})) {
    throw UsageError(path, "the ending must be .tsv, .sif, .graphml, .cx2, .dat or .dab");
  }
}

void write_edge_table(const Path& path, const EdgeTable& table) {
  const std::string ending = file_ending(path);
  if (ending == ".graphml" || ending == ".cx2") {
    OutputFile out(path);
    const auto write = [&](std::string_view text) { out.write(text); };
    ending == ".cx2" ? write_cx2(table, bare_name(path), write) : write_graphml(table, write);
    out.commit();
  } else if (ending == ".dab") {
    write_binary(path, table);
  } else {
    write_rows(path, table, ending);
  }
}

}  // namespace genelace
