#include "serve/routes.h"

#include <algorithm>

#include "genelace/common.h"
#include "genelace/pages.h"
#include "genelace/questions.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

constexpr size_t kRowsShown = 100;
constexpr size_t kFewShown = 5;

template <typename Item>
std::span<const Item> first_of(const std::vector<Item>& items, size_t count) {
  return std::span(items).first(std::min(count, items.size()));
}

Json gene_json(const LoadedResult& result, GeneId gene, const Json& more = Json::object()) {
  Json json{{"name", result.genes()[gene].name},
            {"label", display_name(result.genes()[gene])},
            {"description", result.genes()[gene].description}};
  json.update(more);
  return json;
}

Json genes_json(const LoadedResult& result, std::span<const GeneId> genes) {
  return list_of(genes, [&](GeneId gene) { return gene_json(result, gene); });
}

Json term_json(const GeneSet& term, const Json& more = Json::object()) {
  Json json{{"id", term.id}, {"name", term.name}};
  json.update(more);
  return json;
}

Json summary(const LoadedResult& result, const Question& /*unused*/) {
  std::vector<bool> has_links(result.evidence.sets.size());
  for (const EvidenceRow& row : result.evidence.rows) has_links[row.set] = true;
  std::vector<std::string> channels;
  for (const uint32_t set : members(has_links)) channels.push_back(result.evidence.sets[set].channel);
  sort_unique(channels);
  const ScoredPair best =
      result.links().empty() ? ScoredPair{} : std::ranges::max(result.links(), {}, &ScoredPair::score);
  const ScoredPairs nearest = result.links_of(best.a, {});
  GeneList example{best.a};
  for (const ScoredPair& link : first_of(nearest, kFewShown)) example.push_back(link.other(best.a));
  return {{"genes", result.genes().size()},
          {"links", result.links().size()},
          {"measure", result.has_probabilities() ? "probability" : "score"},
          {"highest", result.has_probabilities() ? 1 : best.score},
          {"channels", channels},
          {"hasReport", !result.report.empty()},
          {"example", genes_json(result, example)}};
}

Json search(const LoadedResult& result, const Question& question) {
  const std::string text = to_lower(trim(question["q"]));
  const auto matches = [&](std::string_view name) {
    return equal_ignoring_case(name.substr(0, text.size()), text);
  };
  Json by_name = Json::array();
  Json by_alias = Json::array();
  for (GeneId id = 0; id < result.genes().size() && by_name.size() < kRowsShown; ++id) {
    const Gene& gene = result.genes()[id];
    const auto alias = std::ranges::find_if(gene.aliases, matches);
    if (matches(gene.name) || matches(gene.symbol)) {
      by_name.push_back(gene_json(result, id, {{"alias", ""}}));
    } else if (alias != gene.aliases.end() && by_alias.size() < kRowsShown) {
      by_alias.push_back(gene_json(result, id, {{"alias", *alias}}));
    }
  }
  by_name.insert(by_name.end(), by_alias.begin(), by_alias.end());
  Json terms = Json::array();
  for (const GeneSet& term : result.whole.inherited_terms()) {
    if (terms.size() < kRowsShown &&
        (matches(term.id) || to_lower(term.name).find(text) != std::string::npos)) {
      terms.push_back(term_json(term, {{"size", term.genes.size()}}));
    }
  }
  const NameMatch exact = result.genes().find(trim(question["q"]));
  return {{"exact", exact.found() ? gene_json(result, exact.gene) : Json()},
          {"genes", by_name},
          {"terms", terms}};
}

Json gene_page(const LoadedResult& result, const Question& question) {
  const GeneId gene = result.whole.gene(question["name"]);
  return gene_json(result, gene,
                   {{"aliases", result.genes()[gene].aliases},
                    {"terms", list_of(result.whole.terms().sets_of(gene), [&](uint32_t term) {
                       return term_json(result.whole.terms().sets()[term]);
                     })}});
}

Json predictions(const LoadedResult& result, const Question& question) {
  constexpr size_t kTermsShown = 10;
  const GeneId gene = result.whole.gene(question["name"]);
  const auto describe = [&](const Prediction& guess) {
    return term_json(result.whole.terms().sets()[guess.term],
                     {{"probability", guess.probability},
                      {"known", result.whole.terms().holds(gene, guess.term)},
                      {"neighbours", genes_json(result, guess.neighbours)}});
  };
  try {
    return {{"problem", ""},
            {"terms", list_of(first_of(result.predictions().of_gene[gene], kTermsShown), describe)}};
  } catch (const Error& error) {
    return {{"problem", error.what()}, {"terms", Json::array()}};
  }
}

Json link_evidence(const LoadedResult& result, const Question& question) {
  const GeneId a = result.whole.gene(question["a"]);
  const GeneId b = result.whole.gene(question["b"]);
  const LinkExplanation why = explain_link(result.whole, a, b);
  const std::optional<float> confidence = why.probability ? why.probability : why.score;
  const auto describe_row = [](const LinkExplanation::DataSetRow& row) {
    return Json{{"name", row.name}, {"channel", row.channel}, {"raw", row.raw_score}, {"lls", row.lls}};
  };
  return {{"a", gene_json(result, a)},
          {"b", gene_json(result, b)},
          {"confidence", confidence ? Json(*confidence) : Json()},
          {"dataSets", list_of(why.data_sets, describe_row)},
          {"routes", list_of(why.routes, [&](const auto& route) { return genes_json(result, route.via); })},
          {"terms", list_of(why.shared_terms, [&](const SharedTerm& shared) {
             return term_json(result.whole.terms().sets()[shared.term], {{"share", shared.share}});
           })}};
}

Json list_page(const LoadedResult& result, const Question& question) {
  const TypedList list = result.read_list(question["genes"]);
  const std::vector<Candidate> candidates = result.ranker.candidates(list.genes);
  const std::vector<EnrichedTerm> enriched = result.enriched_terms(list.genes);
  const auto describe_candidate = [&](const Candidate& c) {
    return gene_json(result, c.gene,
                     {{"score", c.score}, {"seeds", genes_json(result, first_of(c.linked_seeds, 3))}});
  };
  const auto describe_term = [&](const EnrichedTerm& found) {
    const GeneSet& term = result.whole.enrichment().terms()[found.term];
    return term_json(term, {{"hits", found.hits.size()}, {"size", term.genes.size()}, {"fdr", found.fdr}});
  };
  return {{"recognised", list.genes.size()},
          {"term", list.term ? term_json(*list.term) : Json()},
          {"complaints", list.complaints},
          {"candidates", list_of(first_of(candidates, kRowsShown), describe_candidate)},
          {"terms", list_of(first_of(enriched, kRowsShown), describe_term)}};
}

Json trust(const LoadedResult& result, const Question& question) {
  const auto check = result.ranker.check(result.read_list(question["genes"]).genes);
  return {{"verdict", describe_check(check)}, {"trusted", check && check->is_clear()}};
}

/// A gene with its best neighbours, or a list with its best candidates.
struct Subnetwork {
  GeneList asked;
  GeneList members;
  ScoredPairs links;  ///< Of the one gene, or among all the members.
  LinkFilter filter;

  Subnetwork(const LoadedResult& result, const Question& question)
      : filter{parse_number(question["min"]).value_or(0)} {
    constexpr size_t kAdded = 20;
    for (const auto& [name, value] : question.parameters) {
      if (name == "hide") filter.hidden_channels.push_back(value);
    }
    if (question.parameters.contains("name")) {
      members = asked = {result.whole.gene(question["name"])};
      links = result.links_of(asked[0], filter);
      for (const ScoredPair& link : first_of(links, kAdded)) members.push_back(link.other(asked[0]));
      return;
    }
    members = asked = result.read_list(question["genes"]).genes;
    const std::vector<Candidate> candidates = result.ranker.candidates(asked);
    for (const Candidate& candidate : first_of(candidates, kAdded)) members.push_back(candidate.gene);
    links = result.links_among(members, filter);
  }
};

Json network(const LoadedResult& result, const Question& question) {
  constexpr size_t kMostNodes = 150;
  constexpr size_t kMostLinks = 600;
  const Subnetwork part(result, question);
  const ScoredPairs among =
      question.parameters.contains("name") ? result.links_among(part.members, part.filter) : part.links;
  GeneList nodes = part.members.size() <= kMostNodes ? part.members : GeneList();
  Json links = Json::array();
  for (ScoredPair link : first_of(among, kMostLinks)) {
    for (const GeneId gene : {link.a, link.b}) {
      if (std::ranges::count(nodes, gene) == 0) nodes.push_back(gene);
    }
    const std::vector<std::string> channels = result.channels_of(link);
    if (link.b == part.asked[0]) std::swap(link.a, link.b);
    links.push_back({{"a", gene_json(result, link.a)},
                     {"b", gene_json(result, link.b)},
                     {"confidence", link.score},
                     {"channels", channels}});
    if (nodes.size() > kMostNodes) break;
  }
  const auto describe_node = [&](GeneId gene) {
    return gene_json(result, gene, {{"query", std::ranges::binary_search(part.asked, gene)}});
  };
  return {{"nodes", list_of(nodes, describe_node)}, {"links", links}, {"total", part.links.size()}};
}

void links_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  const GeneIndex& genes = result.genes();
  const Subnetwork part(result, question);
  out.row("gene_a", "gene_b", result.has_probabilities() ? "probability" : "score", "symbol_a", "symbol_b",
          "channels", "description_a", "description_b");
  for (const ScoredPair& link : part.links) {
    out.row(genes[link.a].name, genes[link.b].name, Fixed{link.score}, genes[link.a].symbol,
            genes[link.b].symbol, join(result.channels_of(link), ", "), genes[link.a].description,
            genes[link.b].description);
  }
}

void candidates_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  write_candidates(out, result.ranker.candidates(result.read_list(question["genes"]).genes), result.genes());
}

void terms_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  write_enriched_terms(out, result.enriched_terms(result.read_list(question["genes"]).genes),
                       result.whole.enrichment(), result.genes());
}

Answerer as_json(Json (*answer)(const LoadedResult&, const Question&)) {
  return [answer](const LoadedResult& result, const Question& question) {
    return json_text(answer(result, question));
  };
}

Answerer as_table(void (*write)(TableWriter&, const LoadedResult&, const Question&)) {
  return [write](const LoadedResult& result, const Question& question) {
    TableWriter out;
    write(out, result, question);
    return out.take_text();
  };
}

}  // namespace

std::string Question::operator[](const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

std::map<std::string, Answerer> routes() {
  return {{"summary", as_json(summary)},
          {"search", as_json(search)},
          {"gene", as_json(gene_page)},
          {"predictions", as_json(predictions)},
          {"link", as_json(link_evidence)},
          {"list", as_json(list_page)},
          {"trust", as_json(trust)},
          {"network", as_json(network)},
          {"links.tsv", as_table(links_table)},
          {"candidates.tsv", as_table(candidates_table)},
          {"terms.tsv", as_table(terms_table)}};
}

}  // namespace genelace
