// The tables that the commands and the explorer both write.
#pragma once

#include <span>

#include "formats/text/table_writer.h"
#include "network/query/candidates.h"
#include "network/reference/enrichment.h"

namespace genelace {

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes);

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes);

}  // namespace genelace
