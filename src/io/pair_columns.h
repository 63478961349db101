// Working out which columns of a table of pairs hold the genes and the score.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "io/name_resolver.h"
#include "io/table.h"

namespace genelace {

bool has_pair_header(const Table& table, const NameResolver& names);

/// Titles that differ only in their side: "Bait ORF" and "Prey ORF", "gene1" and "gene2".
std::optional<std::pair<size_t, size_t>> titled_columns(const Table& table);

/// Whether a word such as "pp" or "activates" stands between two names. Any header has been read.
bool is_sif(const Table& table, const NameResolver& names);

/// By their titles, or else by what they hold. The bait comes first. Any header has been read.
std::pair<size_t, size_t> find_gene_columns(const Table& table, const NameResolver& names);

/// The `given` column, or none for "none". Otherwise the one titled as a score, or the only column of numbers
/// after the genes; several of those are an error.
std::optional<size_t> find_score_column(const Table& table, size_t last_gene_column,
                                        const std::string& given);

}  // namespace genelace
