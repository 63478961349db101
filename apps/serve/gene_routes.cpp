// The result as a whole, searching it, and single genes and links.
#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "genelace/common.h"
#include "serve/routes.h"

namespace genelace {
namespace {

Json channels_json(const EvidenceTable& evidence) {
  std::vector<bool> has_links(evidence.sets.size());
  for (const EvidenceRow& row : evidence.rows) has_links[row.set] = true;
  std::map<std::string, std::vector<const EvidenceTable::Set*>> of_channel;
  for (const uint32_t set : members(has_links)) {
    of_channel[evidence.sets[set].channel].push_back(&evidence.sets[set]);
  }
  return list_of(of_channel, [](const auto& entry) {
    const auto& [name, sets] = entry;
    return Json{{"name", name},
                {"explanation", meaning_of(*sets[0]).explanation},
                {"dataSets", list_of(sets, [](const auto* set) { return set->name; })}};
  });
}

Json summary(const LoadedResult& result, const Question& /*unused*/) {
  const auto& [links, probabilities] = result.whole.network();
  const ScoredPair best = links.empty() ? ScoredPair{} : std::ranges::max(links, {}, &ScoredPair::score);
  GeneList example = result.subnetworks.partners(best.a, {});
  example.insert(example.begin(), best.a);
  return {{"genes", result.genes().size()},
          {"links", links.size()},
          {"measure", probabilities.empty() ? "score" : "probability"},
          {"highest", probabilities.empty() ? best.score : 1},
          {"channels", channels_json(result.subnetworks.evidence())},
          {"matrices", list_of(result.whole.parts().samples(),
                               [](const SampleValues& values) { return values.data_set; })},
          {"hasReport", !result.report.empty()},
          {"example", genes_json(result, first_of(example, 1 + kFewShown))}};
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
  const bool are_guesses = terms.empty() && by_name.empty();
  for (const GeneSet* term : are_guesses ? similar_sets(result.whole.inherited_terms(), text, 2 * kFewShown)
                                         : std::vector<const GeneSet*>()) {
    terms.push_back(term_json(*term, {{"size", term->genes.size()}}));
  }
  const NameMatch exact = result.genes().find(trim(question["q"]));
  return {{"exact", exact.found() ? gene_json(result, exact.gene) : Json()},
          {"genes", by_name},
          {"terms", terms},
          {"areGuesses", are_guesses}};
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
  const auto describe_sample = [](const LinkExplanation::SampleRow& row) {
    return Json{
        {"dataSet", row.data_set}, {"sample", row.sample}, {"share", row.share}, {"areHigh", row.are_high}};
  };
  const auto describe_row = [](const LinkExplanation::DataSetRow& row) {
    return Json{{"name", row.name}, {"channel", row.channel}, {"raw", row.raw_score}, {"lls", row.lls}};
  };
  return {{"a", gene_json(result, a)},
          {"b", gene_json(result, b)},
          {"confidence", confidence ? Json(*confidence) : Json()},
          {"basis", name_of(result.subnetworks.describe(scored_pair(a, b, confidence.value_or(0))).basis)},
          {"samples", list_of(why.samples, describe_sample)},
          {"dataSets", list_of(why.data_sets, describe_row)},
          {"routes", list_of(why.routes, [&](const auto& route) { return genes_json(result, route.via); })},
          {"terms", list_of(why.shared_terms, [&](const SharedTerm& shared) {
             return term_json(result.whole.terms().sets()[shared.term], {{"share", shared.share}});
           })}};
}

}  // namespace

Routes gene_routes() {
  return {{"summary", as_json(summary)},
          {"search", as_json(search)},
          {"gene", as_json(gene_page)},
          {"predictions", as_json(predictions)},
          {"link", as_json(link_evidence)}};
}

}  // namespace genelace
