// Genes as commands take them.
#pragma once

#include <string>

#include "core/genes.h"
#include "core/progress.h"
#include "formats/text/table_source.h"

namespace genelace {

struct TypedGenes {
  GeneList genes;
  std::vector<std::string> complaints;  ///< About the names that match nothing.
};

/// Never reads a file.
TypedGenes typed_genes(const std::string& text, const GeneIndex& genes);

/// Whether the argument is a file, a pipe, a member of an archive or a sheet, and so not typed names.
bool names_a_file(const std::string& argument);

/// The genes of a list. Names that match nothing are listed in a note; if none matches, that is an error.
GeneList genes_from(const TableSource& source, const GeneIndex& genes, Progress& progress);

/// The same of a list file, or of names typed with commas or spaces between them.
GeneList genes_from_argument(const std::string& argument, const GeneIndex& genes, Progress& progress);

}  // namespace genelace
