// What people call the columns of their tables.
#pragma once

#include <string>
#include <string_view>

namespace genelace {

using Titles = std::initializer_list<std::string_view>;
inline const Titles kPurificationScoreTitles{"saintscore", "avgp", "mist", "mistscore"};
inline const Titles kPublicationTitles{"pubmed", "pmid", "pubmedid", "paper", "publication"};
inline const Titles kRegulatorTitles{"tf", "factor", "regulator", "source"};

/// A column's title in lower case, with only its letters and digits.
std::string column_key(std::string_view title);

/// A usual title for a column of genes, such as "gene_a", "Bait ORF" or "Gene stable ID".
bool is_gene_column_title(std::string_view cell);

/// A usual title for scores of which the lowest is best, such as "P-value" or "rank".
bool is_lower_better_title(std::string_view title);

/// Such as "P.Value" or "binding_pval", and such as "padj", "adj. p-value" or "FDR".
bool is_raw_p_title(std::string_view title);
bool is_adjusted_p_title(std::string_view title);

inline bool is_p_title(std::string_view title) { return is_raw_p_title(title) || is_adjusted_p_title(title); }

}  // namespace genelace
