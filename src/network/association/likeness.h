// Annotated genes are better studied than those that predictions are for. These weights make them stand in.
#pragma once

#include <span>
#include <vector>
#include "network/association/term_candidates.h"

namespace genelace {

/// For each trusted gene, its odds of being unannotated given how much evidence it has in each view, raised
/// if it was annotated late. Other genes get 0. The weights add up to their effective number.
std::vector<double> likeness_to_unannotated(const TermCandidates& candidates,
                                            const std::vector<bool>& trusted,
                                            std::span<const uint32_t> first_annotated);

}  // namespace genelace
