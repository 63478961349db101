// The genes behind the name of a protein complex.
#pragma once

#include <string_view>
#include "formats/genes/name_resolver.h"

namespace genelace {

/// ihfA and ihfB for "IHF", flhD and flhC for "FlhDC", or gadE and rcsB for "GadE-RcsB". None if the name is
/// a gene's own, or no such complex's.
GeneList subunits_named(std::string_view name, const NameResolver& names);

}  // namespace genelace
