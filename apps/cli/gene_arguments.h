// Genes as commands take them.
#pragma once

#include <span>
#include <string>

#include "core/genes.h"
#include "core/progress.h"

namespace genelace {

/// The genes of a list file, or of names typed with commas or spaces between them.
/// Names that match nothing are listed in a note; if none matches, that is an error.
GeneList genes_from_argument(const std::string& argument, const GeneIndex& genes, Progress& progress);

}  // namespace genelace
