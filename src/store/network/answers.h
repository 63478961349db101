// Questions whose answers are a table and some notes, written once for all front ends.
#pragma once

#include <string>

#include "core/progress.h"
#include "network/query/annotate.h"
#include "network/query/enrich.h"
#include "store/network/answer_tables.h"

namespace genelace {

/// Unannotated genes come first; with `only_unannotated`, they alone.
void answer_functions(TableWriter& out, const Result& result, GeneList wanted, bool only_unannotated,
                      const FunctionOptions& options, Progress& progress);

void answer_enrichment(TableWriter& out, const Result& result, HitList hits, EnrichOptions options,
                       bool by_module, Progress& progress);

void answer_link(TableWriter& out, const Result& result, const std::string& first, const std::string& second,
                 Progress& progress);

}  // namespace genelace
