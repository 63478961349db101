// Co-citation, from abstracts and from tables of gene and paper. A paper in several files counts once.
#pragma once

#include "project/load/evidence_source.h"

namespace genelace {

Scorer load_literature(const EvidenceSource& source, Inputs& inputs);

}  // namespace genelace
