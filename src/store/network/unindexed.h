// The links of a result that has only its tables, as those before 0.4 do.
#pragma once

#include <optional>

#include "network/query/result_parts.h"
#include "system/files.h"

namespace genelace {

Network read_network_table(const Path& folder, const GeneIndex& genes);
ScoredPairs read_experiment_table(const Path& folder, const GeneIndex& genes);
/// All rows, or only those of one pair.
EvidenceTable read_evidence_table(const Path& folder, const GeneIndex& genes,
                                  const std::optional<ScoredPair>& only);

}  // namespace genelace
