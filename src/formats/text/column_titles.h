// What people call the columns of their tables.
#pragma once

#include <string>
#include <string_view>

namespace genelace {

using Titles = std::initializer_list<std::string_view>;
inline const Titles kPurificationScoreTitles{"saintscore", "avgp", "mist", "mistscore"};
inline const Titles kScoreTitles{"score", "combined_score", "weight", "confidence"};
inline const Titles kPublicationTitles{"pubmed", "pmid", "pubmedid", "paper", "publication"};
inline const Titles kRegulatorTitles{"tf", "factor", "regulator", "source"};

/// A column's title in lower case, with only its letters and digits.
std::string column_key(std::string_view title);

/// A usual title for a column of genes, such as "gene_a", "Bait ORF" or "Gene stable ID".
bool is_gene_column_title(std::string_view cell);

/// Such as "sample_id" or "Cell line".
bool is_sample_column_title(std::string_view title);
/// Where a gene lies: its chromosome or strand, and its position there. "Start" could also title a sample.
bool is_chromosome_title(std::string_view title);
bool is_position_title(std::string_view title);
/// Numbers that describe a gene, such as its length.
bool is_annotation_title(std::string_view title);
/// Numbers worked out from the samples, such as "baseMean".
bool is_summary_title(std::string_view title);
/// Such as "t", "B" or "logFC", which are statistics only beside a P-value.
bool is_test_statistic_title(std::string_view title);
bool is_fold_change_title(std::string_view title);
/// A fold change, a ratio or a difference.
bool is_effect_title(std::string_view title);
/// Whether such an effect may be an unlogged ratio, for which 1 means no change.
bool may_be_plain_ratio(std::string_view title);
/// A usual title for scores of which the lowest is best, such as "P-value" or "rank".
bool is_lower_better_title(std::string_view title);

/// Such as "P.Value" or "binding_pval", and such as "padj", "adj. p-value" or "FDR".
bool is_raw_p_title(std::string_view title);
bool is_adjusted_p_title(std::string_view title);
/// Such as "-Log p-value" or "LOG10P".
bool is_logged_p_title(std::string_view title);

inline bool is_p_title(std::string_view title) { return is_raw_p_title(title) || is_adjusted_p_title(title); }

}  // namespace genelace
