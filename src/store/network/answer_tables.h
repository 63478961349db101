// The answers to questions, as tables.
#pragma once

#include <span>

#include "formats/text/table_writer.h"
#include "network/query/candidates.h"
#include "network/query/group_rows.h"
#include "network/query/why.h"
#include "network/reference/enrichment.h"

namespace genelace {

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes);

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes);

void write_groups(TableWriter& out, std::span<const DescribedGroup> groups, const Enrichment& enrichment,
                  const GeneIndex& genes);
void write_functions(TableWriter& out, const GeneList& wanted, const FunctionPredictions& predictions,
                     const Result& result);
void write_explanation(TableWriter& out, const ScoredPair& pair, const LinkExplanation& why,
                       const Result& result);

}  // namespace genelace
