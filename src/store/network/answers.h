// What the commands and the explorer both work out from a result, and the tables that both write.
#pragma once

#include <span>

#include "formats/text/table_writer.h"
#include "network/query/candidates.h"
#include "network/query/refitted_functions.h"
#include "network/reference/enrichment.h"
#include "store/network/result_folder.h"

namespace genelace {

/// The build's own predictions. A model is fitted anew if the build has none, or for another seed or more
/// terms than it kept. An error that says why, if the result's reference is too narrow for honest
/// probabilities.
FunctionPredictions functions_of(const GeneList& wanted, const ResultFolder& result, const Reference& terms,
                                 const FunctionOptions& options);

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes);

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes);

}  // namespace genelace
