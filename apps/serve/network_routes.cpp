// Sub-networks. Every form of one, drawn or downloaded, comes from the same `Selection`.
#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "genelace/common.h"
#include "serve/routes.h"

namespace genelace {
namespace {

/// A gene with its partners, a list with its candidates, or one group of a long list.
class Selection {
 public:
  Selection(const LoadedResult& result, const Question& question)
      : result_(&result),
        filter_{question.number("min", 0, 0, 1e9)},
        added_(question.number("added", kUsuallyAdded, 0, kMaxGenes)) {
    for (const auto& [name, value] : question.parameters) {
      if (name == "hide") filter_.hidden_channels.push_back(value);
    }
    asked_ = question.parameters.contains("name") ? GeneList{result.whole.gene(question["name"])}
                                                  : result.read_list(question["genes"]).genes;
    if (is_long() && !question["group"].empty()) {
      const std::vector<Overview::Group> groups = overview().groups;
      asked_ = groups[static_cast<size_t>(question.number("group", 1, 1, groups.size())) - 1].genes;
      sort_unique(asked_);
      added_ = 0;
    }
    if (asked_.size() > 1) added_ = std::min(added_, kRowsShown);
  }

  bool is_long() const { return asked_.size() > kMostGenesDrawn; }
  Overview overview() const { return result_->subnetworks.overview(asked_, filter_); }
  size_t partner_count() const {
    return asked_.size() == 1 ? result_->subnetworks.partners(asked_[0], filter_).size() : 0;
  }

  /// Of a long list, all its genes and links.
  Subnetwork network() const {
    return is_long() ? result_->subnetworks.among(asked_, {}, filter_, SIZE_MAX)
                     : result_->subnetworks.around(asked_, added_, result_->ranker, filter_);
  }

 private:
  static constexpr size_t kUsuallyAdded = 20;

  const LoadedResult* result_;
  LinkFilter filter_;
  size_t added_;
  GeneList asked_;
};

Json overview_json(const LoadedResult& result, const Overview& overview) {
  const auto describe_group = [&](const Overview::Group& group) {
    return Json{{"genes", genes_json(result, group.genes)}, {"isLinked", group.is_linked}};
  };
  return {{"groups", list_of(overview.groups, describe_group)},
          {"ties", list_of(overview.ties, [](const ScoredPair& tie) {
             return Json{{"a", tie.a}, {"b", tie.b}, {"confidence", tie.score}};
           })}};
}

Json network(const LoadedResult& result, const Question& question) {
  const Selection selection(result, question);
  if (selection.is_long()) return overview_json(result, selection.overview());
  const Subnetwork part = selection.network();
  std::map<GeneId, size_t> place;
  for (const GeneId gene : part.genes) place.emplace(gene, place.size());
  const auto describe_node = [&](GeneId gene) {
    return gene_json(result, gene, {{"yours", std::ranges::binary_search(part.asked, gene)}});
  };
  const auto describe_link = [&](const DescribedLink& link) {
    const auto [a, b] = std::minmax(place.at(link.pair.a), place.at(link.pair.b));
    return Json{{"a", a},
                {"b", b},
                {"confidence", link.pair.score},
                {"basis", name_of(link.basis)},
                {"channels", link.channels}};
  };
  return {{"nodes", list_of(part.genes, describe_node)},
          {"links", list_of(part.links, describe_link)},
          {"leftOut", part.links_left_out},
          {"partners", selection.partner_count()}};
}

void links_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  write_subnetwork(out, Selection(result, question).network(), result.whole);
}

void groups_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  out.row("gene", "group", "symbol", "description");
  size_t number = 0;
  for (const Overview::Group& group : Selection(result, question).overview().groups) {
    ++number;
    for (const GeneId gene : group.genes) {
      out.row(result.genes()[gene].name, number, result.genes()[gene].symbol,
              result.genes()[gene].description);
    }
  }
}

Answerer as_graph(bool is_cx2) {
  return [is_cx2](const LoadedResult& result, const Question& question) {
    const EdgeTable table = as_edge_table(Selection(result, question).network(), result.whole);
    std::string text;
    const auto write = [&](std::string_view piece) { text += piece; };
    is_cx2 ? write_cx2(table, "genelace network", write) : write_graphml(table, write);
    return text;
  };
}

}  // namespace

Routes network_routes() {
  return {{"network", as_json(network)},
          {"links.tsv", as_table(links_table)},
          {"groups.tsv", as_table(groups_table)},
          {"network.cx2", as_graph(true)},
          {"network.graphml", as_graph(false)}};
}

}  // namespace genelace
