// One dense vector for each gene, from all channels.
#pragma once

#include <span>

#include "network/profiles/gene_profiles.h"

namespace genelace {

/// Each of the profiles is reduced to its main axes and to rows of one length. Their main axes together are
/// kept.
GeneProfiles joint_profiles(std::span<const GeneProfiles> profiles);

}  // namespace genelace
