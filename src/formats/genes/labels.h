// Finding the gene in the name of a column or a file.
#pragma once

#include <optional>
#include <string_view>

#include "formats/genes/name_resolver.h"

namespace genelace {

/// The one gene in a label such as "sok2-del vs. wt", "SOK2_targets" or "GRF10(Pho2)".
std::optional<GeneId> gene_in_label(std::string_view label, NameResolver& names);

/// Such as "WT", "wild type" or "control".
bool names_control(std::string_view label);

}  // namespace genelace
