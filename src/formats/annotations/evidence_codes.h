// GO's three-letter evidence codes for the classes of the Evidence and Conclusion Ontology.
#pragma once

#include <string_view>

namespace genelace {

/// A class that has no code of its own is returned as it is.
std::string_view go_evidence_code(std::string_view eco_id);

}  // namespace genelace
