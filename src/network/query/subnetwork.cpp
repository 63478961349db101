#include "network/query/subnetwork.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "math/distributions.h"
#include "math/leiden.h"
#include "network/association/links.h"
#include "network/query/groups.h"

namespace genelace {
namespace {

Graph graph_of(const Result& result) {
  const Network& network = result.network();
  return {network.probabilities.empty() ? network.links : weighted_by_probability(network),
          result.genes().size()};
}

/// Of links that are best first: a maximum spanning forest, then each gene's best, second best, and so on.
ScoredPairs thinned(const ScoredPairs& links, size_t gene_count, size_t count) {
  GeneList roots = all_genes(gene_count);
  const auto root_of = [&](GeneId gene) {
    while (roots[gene] != gene) gene = roots[gene] = roots[roots[gene]];
    return gene;
  };
  std::vector<size_t> links_of(gene_count);
  std::vector<std::pair<size_t, size_t>> order;
  for (const auto& [a, b, score] : links) {
    const size_t rank = std::min(++links_of[a], ++links_of[b]);
    order.emplace_back(root_of(a) == root_of(b) ? rank : 0, order.size());
    roots[root_of(a)] = root_of(b);
  }
  std::ranges::sort(order);
  ScoredPairs kept(std::min(count, links.size()));
  for (size_t i = 0; i < kept.size(); ++i) kept[i] = links[order[i].second];
  sort_best_first(kept);
  return kept;
}

/// By Leiden, at the first resolution that parts them; failing that, in halves.
std::vector<GeneList> divided(const GeneList& genes, const ScoredPairs& all_links, size_t gene_count) {
  std::vector<uint32_t> place(gene_count, UINT32_MAX);
  for (size_t i = 0; i < genes.size(); ++i) place[genes[i]] = i;
  ScoredPairs links;
  for (const auto& [a, b, score] : all_links) {
    if (place[a] != UINT32_MAX && place[b] != UINT32_MAX && score > 0) {
      links.push_back(scored_pair(place[a], place[b], score));
    }
  }
  sort_by_genes(links);
  links = strongest_links(links, genes.size(), 10);
  for (const double resolution : {1.0, 1.5, 2.5}) {
    const std::vector<uint32_t> communities = leiden_communities(links, genes.size(), resolution, Random(1));
    std::vector<GeneList> parts(std::ranges::max(communities) + 1);
    for (size_t i = 0; i < genes.size(); ++i) parts[communities[i]].push_back(genes[i]);
    if (parts.size() > 1) return parts;
  }
  return {{genes.begin(), genes.begin() + genes.size() / 2}, {genes.begin() + genes.size() / 2, genes.end()}};
}

}  // namespace

Subnetworks::Subnetworks(const Result& result)
    : result_(&result), evidence_(result.parts().evidence(std::nullopt)), graph_(graph_of(result)) {}

bool Subnetworks::passes(const ScoredPair& link, const LinkFilter& filter) const {
  if (filter.least > 0 && link.score < static_cast<float>(filter.least)) return false;
  if (filter.hidden_channels.empty()) return true;
  const auto is_shown = [&](const std::string& channel) {
    return std::ranges::count(filter.hidden_channels, channel) == 0;
  };
  const auto rows = rows_of_pair(evidence_.rows, link);
  return rows.empty() ? is_shown("") : std::ranges::any_of(rows, [&](const EvidenceRow& row) {
    return is_shown(evidence_.sets[row.set].channel);
  });
}

DescribedLink Subnetworks::describe(const ScoredPair& link) const {
  DescribedLink described{link};
  const auto rows = rows_of_pair(evidence_.rows, link);
  if (rows.empty()) return described;
  std::map<std::string, std::vector<float>> of_channel;
  for (const EvidenceRow& row : rows) {
    const std::string& channel = evidence_.sets[row.set].channel;
    if (!of_channel.contains(channel)) described.channels.push_back(channel);
    of_channel[channel].push_back(row.link.score);
  }
  const auto basis_of = [&](const EvidenceRow& row) { return meaning_of(evidence_.sets[row.set]).basis; };
  // An experiment that says half as much as the strongest evidence is enough to rest on.
  const bool is_tested = std::ranges::any_of(rows, [&](const EvidenceRow& row) {
    return 2 * row.link.score >= rows[0].link.score && basis_of(row) == Basis::kExperiment;
  });
  described.basis = is_tested ? Basis::kExperiment : basis_of(rows[0]);
  const ScoredPair* scored = find_pair(result_->network().links, link);
  if (scored == nullptr || result_->network().probabilities.empty()) return described;
  FittedSums rules = result_->parts().fitted_sums();
  std::vector<float> sums;
  sums.reserve(of_channel.size());
  for (const auto& [channel, scores] : of_channel) sums.push_back(rules.within[channel](scores));
  std::ranges::sort(sums, std::greater());
  const double alone =
      logistic(logit(std::clamp(link.score, 1e-4F, 0.9999F)) - scored->score + rules.across(sums));
  if (2 * alone < link.score) described.basis = Basis::kNeighbours;
  return described;
}

GeneList Subnetworks::partners(GeneId gene, const LinkFilter& filter) const {
  ScoredPairs links;
  for (const auto& [other, weight] : graph_[gene]) {
    if (const ScoredPair link = scored_pair(gene, other, weight); passes(link, filter)) links.push_back(link);
  }
  sort_best_first(links);
  GeneList others(links.size());
  std::ranges::transform(links, others.begin(), [&](const ScoredPair& link) { return link.other(gene); });
  return others;
}

ScoredPairs Subnetworks::shown_links(const GeneList& genes, const LinkFilter& filter) const {
  ScoredPairs links = links_among(graph_, genes);
  std::erase_if(links, [&](const ScoredPair& link) { return !passes(link, filter); });
  sort_best_first(links);
  return links;
}

Subnetwork Subnetworks::among(const GeneList& asked, const GeneList& added, const LinkFilter& filter,
                              size_t most_links) const {
  Subnetwork part{asked, asked};
  part.genes.insert(part.genes.end(), added.begin(), added.end());
  ScoredPairs links = shown_links(part.genes, filter);
  // A single gene keeps all its own links.
  const auto others = std::ranges::stable_partition(links, [&](const ScoredPair& link) {
    return asked.size() == 1 && (link.a == asked[0] || link.b == asked[0]);
  });
  ScoredPairs kept = thinned({others.begin(), others.end()}, graph_.size(),
                             most_links - std::min(most_links, links.size() - others.size()));
  kept.insert(kept.begin(), links.begin(), others.begin());
  part.links_left_out = links.size() - kept.size();
  for (const ScoredPair& link : kept) part.links.push_back(describe(link));
  return part;
}

Subnetwork Subnetworks::around(const GeneList& asked, size_t added, const Ranker& ranker,
                               const LinkFilter& filter) const {
  GeneList others;
  if (asked.size() == 1) {
    others = partners(asked[0], filter);
    others.resize(std::min(others.size(), added));
  } else if (added > 0) {
    for (const Candidate& candidate : ranker.answer({.seeds = asked, .top = added}).candidates) {
      others.push_back(candidate.gene);
    }
  }
  return among(asked, others, filter);
}

Overview Subnetworks::overview(const GeneList& genes, const LinkFilter& filter) const {
  constexpr size_t kFewestInGroup = 3;
  const ScoredPairs links = shown_links(genes, filter);
  const std::vector<double> degrees = weighted_degrees(links, graph_.size());
  Overview overview;
  GeneList rest;
  for (std::vector<GeneList> waiting{genes}; !waiting.empty();) {
    GeneList group = std::move(waiting.back());
    waiting.pop_back();
    std::ranges::stable_sort(group, std::greater(), [&](GeneId gene) { return degrees[gene]; });
    if (group.size() > kMostGenesDrawn) {
      std::ranges::move(divided(group, links, graph_.size()), std::back_inserter(waiting));
    } else if (group.size() >= kFewestInGroup) {
      overview.groups.push_back({std::move(group)});
    } else {
      rest.insert(rest.end(), group.begin(), group.end());
    }
  }
  std::ranges::stable_sort(overview.groups, std::greater(),
                           [](const Overview::Group& group) { return group.genes.size(); });
  for (size_t i = 0; i < rest.size(); ++i) {
    if (i % kMostGenesDrawn == 0) overview.groups.push_back({.is_linked = false});
    overview.groups.back().genes.push_back(rest[i]);
  }
  std::vector<uint32_t> group_of(graph_.size());
  for (size_t i = 0; i < overview.groups.size(); ++i) {
    for (const GeneId gene : overview.groups[i].genes) group_of[gene] = i;
  }
  std::map<std::pair<uint32_t, uint32_t>, float> sums;
  for (const auto& [a, b, score] : links) {
    if (group_of[a] != group_of[b] && score > 0) sums[std::minmax(group_of[a], group_of[b])] += score;
  }
  for (const auto& [ends, sum] : sums) {
    overview.ties.push_back(
        {ends.first, ends.second,
         sum / (overview.groups[ends.first].genes.size() * overview.groups[ends.second].genes.size())});
  }
  overview.ties = strongest_links(overview.ties, overview.groups.size(), 3);
  return overview;
}

}  // namespace genelace
