// Users' lists, tables and sets, read against a result's genes.
#pragma once

#include <string>
#include "core/gene_statistics.h"
#include "core/traits.h"
#include "formats/genes/held_data.h"
#include "formats/text/table_source.h"
#include "network/query/enrich.h"
#include "system/files.h"

namespace genelace {

/// Names, a list file, or a whole table of scores, whose hits are its significant genes or else its most
/// extreme twentieth. A `score_column` makes any table count as whole, and "none" as a list.
HitList hits_from_argument(const std::string& argument, const std::string& score_column,
                           const GeneIndex& genes, Progress& progress);

HitList hits_from(const TableSource& given, const std::string& score_column, const GeneIndex& genes,
                  Progress& progress);

/// The genes of a term, of a list file, or of names with commas between.
GeneList seeds_from_argument(const std::string& argument, const Result& result, Progress& progress);

GeneStatistics statistics_from(const TableSource& source, const std::string& score_column,
                               const GeneIndex& genes, Progress& progress);

/// The name of one of the result's matrices, or a file. With neither, the result's only matrix.
SampleValues samples_from_argument(const std::string& argument, const Result& result, Progress& progress);

SampleValues samples_from(const HeldMatrix& held, const GeneIndex& genes, Progress& progress);

std::vector<Trait> traits_from(const TableSource& source, std::span<const std::string> samples,
                               Progress& progress);

GeneSets sets_from_file(const Path& path, const GeneIndex& genes, Progress& progress);
GeneSets sets_from(const HeldSets& held, const GeneIndex& genes, Progress& progress);

}  // namespace genelace
