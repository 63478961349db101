// Ontologies in the OBO format.
#pragma once

#include "core/ontology.h"
#include "system/files.h"

namespace genelace {

Ontology read_obo(const Path& path);

}  // namespace genelace
