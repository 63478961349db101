// Which columns of a table of pairs hold the genes and the score.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/detect/layout.h"

namespace genelace {

/// Titles that differ only in their side: "Bait ORF" and "Prey ORF", "gene1" and "gene2".
std::optional<std::pair<size_t, size_t>> titled_columns(const Table& table);
/// Whether a word such as "pp" or "activates" stands between two names.
bool is_sif(const Table& table, const Layout& layout, const NameResolver& names);
/// The first two columns that hold different genes, if there are two.
std::optional<std::pair<size_t, size_t>> two_gene_columns(const Layout& layout, const NameResolver& names);
/// Those, or the likeliest two. The bait comes first.
std::pair<size_t, size_t> find_gene_columns(const Table& table, const Layout& layout,
                                            const NameResolver& names);

/// The columns that could be the score: the one titled so, or else all of numbers after the genes,
/// or else those of fractions before them.
std::vector<size_t> score_columns(const Table& table, const Layout& layout, size_t last_gene_column);
/// The `given` column, or none for "none". Otherwise the one that could be; several are an error.
std::optional<size_t> find_score_column(const Table& table, const Layout& layout, size_t last_gene_column,
                                        const std::string& given);

}  // namespace genelace
