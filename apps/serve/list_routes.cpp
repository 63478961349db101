// Candidates and terms, from a list of genes or a table of scores.
#include <vector>

#include "genelace/common.h"
#include "serve/routes.h"

namespace genelace {
namespace {

Json list_page(const LoadedResult& result, const Question& question) {
  const TypedList list = result.read_list(question["genes"]);
  const auto [candidates, check] =
      result.ranker.answer({.seeds = list.genes, .top = kRowsShown, .checks = true});
  Progress quiet;
  const std::vector<EnrichedTerm> enriched = HitAnalysis(result.whole, {list.genes}, {}, quiet).terms();
  const auto describe_candidate = [&](const Candidate& c) {
    return gene_json(result, c.gene,
                     {{"score", c.score},
                      {"probability", c.probability},
                      {"channels", c.channels},
                      {"seeds", genes_json(result, first_of(c.linked_seeds, 3))}});
  };
  const auto describe_term = [&](const EnrichedTerm& found) {
    const GeneSet& term = result.whole.enrichment().terms()[found.term];
    return term_json(term, {{"hits", found.hits.size()}, {"size", term.genes.size()}, {"fdr", found.fdr}});
  };
  const auto describe_channel = [](const ChannelCheck& channel) {
    return Json{{"name", channel.channel}, {"auc", channel.auc}, {"p", channel.p_value}};
  };
  return {{"recognised", genes_json(result, list.genes)},
          {"term", list.term ? term_json(*list.term) : Json()},
          {"complaints", list.complaints},
          {"verdict", describe_check(check)},
          {"trusted", check && check->is_clear()},
          {"channels", list_of(check.value_or(SeedCheck()).channels, describe_channel)},
          {"candidates", list_of(candidates, describe_candidate)},
          {"terms", list_of(first_of(enriched, kRowsShown), describe_term)}};
}

void candidates_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  write_candidates(out, result.ranker.answer({result.read_list(question["genes"]).genes}).candidates,
                   result.genes());
}

void terms_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  Progress quiet;
  answer_enrichment(out, result.whole, {result.read_list(question["genes"]).genes}, {}, false, quiet);
}

ScoreAnswer score_answer(const LoadedResult& result, const Question& question, Progress& progress) {
  return rank_by_scores(result.whole, statistics_from({"The table", question["table"]}, question["column"],
                                                      result.genes(), progress));
}

Json scores_page(const LoadedResult& result, const Question& question) {
  Notes notes;
  const ScoreAnswer answer = score_answer(result, question, notes);
  const auto describe = [&](const ScoredCandidate& c) {
    return gene_json(result, c.gene,
                     {{"predicted", c.predicted},
                      {"own", c.own},
                      {"combined", c.combined},
                      {"bestOfLocus", c.is_best_of_locus}});
  };
  return {{"notes", notes.said},
          {"verdict", describe_prediction(answer)},
          {"trusted", answer.p_value <= 0.05},
          {"candidates", list_of(first_of(answer.candidates, kRowsShown), describe)}};
}

void scores_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  Progress quiet;
  write_scored_candidates(out, score_answer(result, question, quiet).candidates, result.genes());
}

}  // namespace

Routes list_routes() {
  return {{"list", as_json(list_page)},
          {"candidates.tsv", as_table(candidates_table)},
          {"terms.tsv", as_table(terms_table)},
          {"scores", as_json(scores_page)},
          {"scores.tsv", as_table(scores_table)}};
}

}  // namespace genelace
