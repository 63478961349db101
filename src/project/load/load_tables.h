// The kinds of evidence that come as one table: each reads its file and returns the way to score it.
#pragma once

#include "project/load/evidence_source.h"

namespace genelace {

Scorer load_expression(const EvidenceSource& source, Inputs& inputs);
Scorer load_purifications(const EvidenceSource& source, Inputs& inputs);
Scorer load_interactions(const EvidenceSource& source, Inputs& inputs);
Scorer load_profiles(const EvidenceSource& source, Inputs& inputs);
Scorer load_sets(const EvidenceSource& source, Inputs& inputs);
Scorer load_orthologs(const EvidenceSource& source, Inputs& inputs);
Scorer load_scores(const EvidenceSource& source, Inputs& inputs);

}  // namespace genelace
