// The answers to questions, as tables.
#pragma once

#include <span>

#include "formats/text/table_writer.h"
#include "network/query/group_rows.h"
#include "network/query/rank.h"
#include "network/query/rank_by_scores.h"
#include "network/query/why.h"
#include "network/reference/enrichment.h"

namespace genelace {

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes);

/// Answers the lists a batch at a time, so that thousands fit in memory. `query` gives all but the seeds.
void write_set_candidates(TableWriter& out, const GeneSets& sets, const Ranker& ranker,
                          const SeedQuery& query, const GeneIndex& genes);

void write_channel_checks(TableWriter& out, const std::optional<SeedCheck>& check);

void write_scored_candidates(TableWriter& out, std::span<const ScoredCandidate> candidates,
                             const GeneIndex& genes);

void write_vectors(TableWriter& out, const Dense& vectors, const GeneIndex& genes);

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes);

/// The cells term, term_name, hits and fdr, which are empty if none was found.
void write_best_term(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment);
/// The few that follow the best.
std::string other_terms(std::span<const EnrichedTerm> found, const Enrichment& enrichment);
void write_groups(TableWriter& out, std::span<const DescribedGroup> groups, const Enrichment& enrichment,
                  const GeneIndex& genes);
void write_functions(TableWriter& out, const GeneList& wanted, const FunctionPredictions& predictions,
                     const Result& result);
void write_explanation(TableWriter& out, const ScoredPair& pair, const LinkExplanation& why,
                       const Result& result);

}  // namespace genelace
