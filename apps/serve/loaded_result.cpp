#include "serve/loaded_result.h"

#include <algorithm>
#include <memory>

#include "genelace/common.h"
#include "genelace/questions.h"

namespace genelace {

LoadedResult::LoadedResult(const Path& path)
    : whole(load_result(path)),
      ranker(whole),

      evidence(whole.parts().evidence(std::nullopt)),
      report(load_report(path)),
      links_(whole.network().links) {
  const std::vector<float>& probabilities = whole.network().probabilities;
  for (size_t i = 0; i < probabilities.size(); ++i) links_[i].score = probabilities[i];
  graph_ = Graph(links_, genes().size());
}

TypedList LoadedResult::read_list(const std::string& text) const {
  if (const auto terms = whole.terms_named(text); !terms.empty()) {
    return {{genes_of(terms)}, terms.size() == 1 ? terms[0] : nullptr};
  }
  TypedList list{typed_genes(text, genes())};
  if (list.genes.empty()) {
    throw Error("No name is that of a gene of this result; " + join(list.complaints, "; "));
  }
  return list;
}

std::vector<EnrichedTerm> LoadedResult::enriched_terms(const GeneList& hits) const {
  Progress quiet;
  return HitAnalysis(whole, {hits}, {}, quiet).terms();
}

std::vector<std::string> LoadedResult::channels_of(const ScoredPair& link) const {
  std::vector<std::string> channels;
  for (const EvidenceRow& row : rows_of_pair(evidence.rows, link)) {
    const std::string& channel = evidence.sets[row.set].channel;
    if (std::ranges::find(channels, channel) == channels.end()) channels.push_back(channel);
  }
  return channels;
}

ScoredPairs LoadedResult::filtered(ScoredPairs links, const LinkFilter& filter) const {
  const auto is_hidden = [&](const std::string& channel) {
    return std::ranges::count(filter.hidden_channels, channel) > 0;
  };
  std::erase_if(links, [&](const ScoredPair& link) {
    if (filter.least > 0 && link.score < static_cast<float>(filter.least)) return true;
    if (filter.hidden_channels.empty()) return false;
    const std::vector<std::string> channels = channels_of(link);
    return channels.empty() ? is_hidden("") : std::ranges::all_of(channels, is_hidden);
  });
  sort_best_first(links);
  return links;
}

ScoredPairs LoadedResult::links_of(GeneId gene, const LinkFilter& filter) const {
  ScoredPairs links;
  for (const auto& [other, weight] : graph_[gene]) links.push_back(scored_pair(gene, other, weight));
  return filtered(std::move(links), filter);
}

ScoredPairs LoadedResult::links_among(const GeneList& members, const LinkFilter& filter) const {
  const std::vector<bool> is_member = membership(members, genes().size());
  ScoredPairs links;
  for (const GeneId gene : members) {
    for (const auto& [other, weight] : graph_[gene]) {
      if (gene < other && is_member[other]) links.push_back({gene, other, weight});
    }
  }
  return filtered(std::move(links), filter);
}

}  // namespace genelace
