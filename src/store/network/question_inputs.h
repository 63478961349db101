// Users' lists, tables and sets, read against a result's genes.
#pragma once

#include <string>
#include "network/query/enrich.h"
#include "system/files.h"

namespace genelace {

/// Names, a list file, or a whole table of scores, whose hits are its significant genes or else its most
/// extreme twentieth. A `score_column` makes any table count as whole, and "none" as a list.
HitList hits_from_argument(const std::string& argument, const std::string& score_column,
                           const GeneIndex& genes, Progress& progress);

GeneSets sets_from_file(const Path& path, const GeneIndex& genes, Progress& progress);

}  // namespace genelace
