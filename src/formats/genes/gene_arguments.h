// Genes as commands take them.
#pragma once

#include <string>

#include "core/genes.h"
#include "core/progress.h"

namespace genelace {

struct TypedGenes {
  GeneList genes;
  std::vector<std::string> complaints;  ///< About the names that match nothing.
};

/// Never reads a file.
TypedGenes typed_genes(const std::string& text, const GeneIndex& genes);

/// The genes of a list file, or of names typed with commas or spaces between them.
/// Names that match nothing are listed in a note; if none matches, that is an error.
GeneList genes_from_argument(const std::string& argument, const GeneIndex& genes, Progress& progress);

}  // namespace genelace
