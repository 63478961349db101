#include "formats/detect/recognise.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/error.h"
#include "formats/annotations/annotation_files.h"
#include "formats/annotations/literature_files.h"
#include "formats/annotations/long_tables.h"
#include "formats/expression/platform_files.h"
#include "formats/genes/gff.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/interaction_formats.h"
#include "formats/pairs/pair_columns.h"
#include "formats/pairs/pair_files.h"
#include "formats/pairs/sleipnir_files.h"

namespace genelace {
namespace {

using enum FileRole;

constexpr size_t kLeastSamples = 5;

Recognised as(FileRole role, std::string description) {
  return {.role = role, .description = std::move(description)};
}

bool has_title(const Table& table, Titles titles) { return table.find_column(titles).has_value(); }

/// Reads on: in a network the same names turn up on both sides.
bool names_recur_across(Table& table, size_t first, size_t second) {
  constexpr size_t kRowsSearched = 20'000;
  std::set<std::string> firsts;
  std::vector<std::string> seconds;
  for (size_t i = 0; i < kRowsSearched && table.next(); ++i) {
    firsts.insert(to_lower(table[first]));
    if (!equal_ignoring_case(table[first], table[second])) seconds.push_back(to_lower(table[second]));
  }
  return 20 * std::ranges::count_if(seconds, [&](const std::string& name) { return firsts.contains(name); }) >
         std::ssize(seconds);
}

/// The column that tells genetic interactions from physical ones.
std::optional<size_t> find_type_column(const Path& path) {
  constexpr size_t kRowsSearched = 50'000;
  Table table(path);
  std::vector<std::array<bool, 2>> seen(table.most_cells());
  for (size_t row = 0; row < kRowsSearched && table.next(); ++row) {
    for (size_t column = 0; column < seen.size(); ++column) {
      auto& [physical, genetic] = seen[column];
      physical = physical || equal_ignoring_case(table[column], "physical");
      genetic = genetic || equal_ignoring_case(table[column], "genetic");
      if (physical && genetic) return column;
    }
  }
  return std::nullopt;
}

Recognised of_pairs(const Table& table, const Layout& layout, size_t first, size_t second) {
  Recognised file = as(kInteractions, "pairs");
  file.layout.push_back({"columns", {layout.reference_to(first), layout.reference_to(second)}});
  if (has_title(table, {"bait"}) && has_title(table, {"prey"}) &&
      to_lower(table.path().filename().string()).find("hybrid") == std::string::npos) {
    file.role = kPurifications;
    file.description = "baits and preys";
    return file;
  }
  std::vector<std::string> scores;
  for (const size_t column : score_columns(table, layout, std::max(first, second))) {
    // A column of 0 and 1 says which screen found a pair.
    const CellCounts& cells = layout[column].cells;
    if (cells.whole < cells.numbers || cells.within_one < cells.numbers) {
      scores.push_back(layout.reference_to(column));
    }
  }
  if (scores.size() == 1) {
    file.role = kScores;
    file.description = "scored pairs";
    file.layout.push_back({"score", scores});
    return file;
  }
  file.question = scores.empty() ? "If these are not proteins in contact, add physical = false."
                                 : "To rank the pairs, make the kind \"scores\" and give `score` one of " +
                                       examples(scores, 10) + ".";
  if (const auto type = find_type_column(table.path())) {
    file.question.clear();
    file.layout.push_back(
        {"split_by", {layout.unlike_titles(std::to_string(*type + 1))}, "physical or genetic"});
    file.layout.push_back({"channel", {bare_name(table.path()) + "_{part}"}});
  }
  return file;
}

Recognised of_matrix(const Path& path, const NameResolver& names) {
  Table table(path);
  const MatrixLayout layout = detect_matrix(table, names);
  const Layout& types = layout.table;
  if (!types.has_header) return as(kUnknown, "a matrix without titles; add it yourself if it is expression");
  const size_t filled =
      std::ranges::count_if(layout.values, [&](size_t column) { return types[column].cells.filled > 0; });
  if (filled < kLeastSamples || has_title(table, {"status"})) {
    return has_title(table, {"log2foldchange", "logfc"})
               ? as(kDeletions, "differential expression")
               : as(kUnknown, "statistics of one sample or contrast");
  }
  const std::set<std::string> titles(table.header().begin(), table.header().end());
  const auto is_titled = [&](const Table::Row& row) { return titles.contains(row[0]); };
  Recognised file = 2 * std::ranges::count_if(types.rows, is_titled) > std::ssize(types.rows)
                        ? as(kProfiles, "matrix of genes by genes")
                        : as(kExpression, layout.format);
  if (layout.transposed) {
    file.layout.push_back({"transposed", {"true"}});
    return file;
  }
  std::vector<std::string> gene_columns(layout.names.size());
  std::ranges::transform(layout.names, gene_columns.begin(),
                         [&](size_t column) { return types.reference_to(column); });
  file.layout.push_back({"gene_column", gene_columns});
  std::vector<std::string> ranges = column_ranges(layout.values, types.columns.size());
  for (std::string& range : ranges) range = types.unlike_titles(range);
  file.layout.push_back({"samples", ranges,
                         in_quotes(types[layout.values.front()].title) + " to " +
                             in_quotes(types[layout.values.back()].title)});
  return file;
}

/// A gene on each row, beside something that is not another gene.
Recognised of_genes_and_others(const Table& table, const Layout& layout, const NameResolver& names) {
  const auto [gene, other] = find_gene_and_other(layout, names);
  const CellCounts& cells = layout[other].cells;
  if (layout[gene].type != ColumnType::kGenes || layout[other].is_numeric() || cells.filled == 0) {
    return as(kUnknown, "neither a matrix of five or more samples, nor gene pairs, nor genes and their sets");
  }
  if (table.width() == 2 && cells.mostly(cells.accessions)) return as(kAliases, "further names of genes");
  const bool has_value =
      table.width() == 3 && layout[2].is_numeric() && layout[2].cells.whole < layout[2].cells.numbers;
  if (!layout.has_header || 20 * cells.distinct > 19 * cells.filled) {
    return as(kUnknown, "a list of genes with remarks");
  }
  Recognised file = has_value ? as(kProfiles, "rows of gene, condition and value")
                              : as(kMemberships, "genes and their sets");
  file.layout.push_back({"columns", {layout.reference_to(gene), layout.reference_to(other)}});
  if (!has_value) {
    file.question = "Remove this entry if these sets were made from the reference, or with its help.";
  }
  return file;
}

Recognised of_terms(const Table& table, const Layout& layout, const NameResolver& names) {
  if (!layout.of_type(ColumnType::kPValues).empty()) return as(kUnknown, "enriched terms");
  // Where a protein was seen is evidence, even if it is given as GO ids.
  const auto is_of_places = [](std::string_view title) {
    return column_key(title).find("location") != std::string::npos;
  };
  return table.find_column(is_of_places) ? of_genes_and_others(table, layout, names)
                                         : as(kAnnotations, std::string(kTableOfTerms));
}

Recognised by_columns(Table& table, const NameResolver& names) {
  const Layout layout = detect_layout(table, names);
  const size_t numeric = std::ranges::count_if(layout.columns, &Column::is_numeric);
  if (has_title(table, {"combined_score"})) return as(kScores, "STRING links");
  if (has_title(table, kPublicationTitles) && (table.width() == 2 || has_title(table, {"taxid"}))) {
    return as(kLiterature, "genes and papers");
  }
  if (has_title(table, {"deleted", "knockout"}) && numeric > 0) {
    return as(kDeletions, "differential expression");
  }
  if (!layout.has_header && table.width() == 12 && numeric == 10) {
    return as(kUnknown, "BLAST hits; see `hits` and `self_hits` in the manual");
  }
  if (!layout.of_type(ColumnType::kTerms).empty() && !titled_columns(table) && numeric < kLeastSamples) {
    return of_terms(table, layout, names);
  }
  const auto [first, second] = find_gene_columns(table, layout, names);
  // Without a names file, a gene's id and its symbol look like two genes; but they never repeat.
  const auto repeats = [&](size_t column) {
    return 10 * layout[column].cells.distinct < 9 * layout[column].cells.filled;
  };
  const bool has_two_genes =
      two_gene_columns(layout, names).has_value() &&
      (names.has_index() ||
       (!layout[first].is_numeric() && !layout[second].is_numeric() && repeats(first) && repeats(second)));
  const bool has_two_sides = table.width() == 2 && has_title(table, {"a"}) && has_title(table, {"b"});
  if (titled_columns(table) || has_two_sides ||
      (has_two_genes && (numeric < kLeastSamples || repeats(first)))) {
    return of_pairs(table, layout, first, second);
  }
  if (numeric >= kLeastSamples) return of_matrix(table.path(), names);
  if (has_title(table, {"log2foldchange", "logfc"})) return as(kDeletions, "differential expression");
  if (is_sif(table, layout, names) && (!names.has_index() || layout[0].type == ColumnType::kGenes)) {
    return as(kInteractions, "SIF");
  }
  const bool has_counts =
      layout[second].cells.mostly(layout[second].cells.numbers) && !layout[first].is_numeric();
  if (!has_counts && names_recur_across(table, first, second)) return of_pairs(table, layout, first, second);
  if (numeric > 2 && numeric + 1 == table.width()) return as(kUnknown, "a matrix of fewer than five samples");
  const bool describes_genes = table.width() > 3 && !layout.of_type(ColumnType::kGenes).empty();
  return !describes_genes ? of_genes_and_others(table, layout, names)
                          : as(kUnknown,
                               "a table that describes genes; to use a column of it, add it as \"sets\" and "
                               "give `columns`");
}

std::optional<Recognised> by_first_bytes(const Path& path) {
  const std::string ending = file_ending(path);
  if (is_sleipnir_binary(path)) return as(kScores, "Sleipnir matrix");
  if (is_gff(path)) return as(kNames, "GFF3");
  if (ending == ".gmt") return as(kGmt, "gene sets");
  if (ending == ".sif") return as(kInteractions, "SIF");
  if (ending == ".mtx") return as(kCells, "single cells in Matrix Market format");
  TextStream stream(path);
  const std::string_view start = stream.read();
  const auto holds = [&](std::string_view text) { return start.find(text) != std::string_view::npos; };
  if (start.starts_with("format-version:") || ending == ".obo") return as(kOntology, "OBO");
  if (start.starts_with('>')) {
    return as(kUnknown, "sequences; see `genomes` and `coding_sequences` in the manual");
  }
  if (holds("^SERIES")) return as(kPlatform, "GEO family SOFT file; its study's series matrix is needed too");
  if (holds("!Series_")) return as(kSeries, "GEO series matrix");
  if (holds("^DATASET")) return as(kExpression, "GEO DataSet");
  if (holds("<PubmedArticle") || holds("<MedlineCitation") ||
      literature_format(path) == LiteratureFormat::kMedlineText) {
    return as(kLiterature, "abstracts");
  }
  if (start.starts_with('<')) return as(kUnknown, "XML of another kind");
  return std::nullopt;
}

Recognised by_content(const Path& path, const NameResolver& names) {
  if (auto file = by_first_bytes(path)) return *file;
  Table table(path);
  if (!table.gct_counts().empty()) return of_matrix(path, names);
  if (const std::string format = annotation_format(table); !format.empty() && format != kTableOfTerms) {
    return as(kAnnotations, format);
  }
  if (const std::string format = names_format(table); !format.empty()) return as(kNames, format);
  if (is_platform_table(table)) return as(kPlatform, "GEO platform");
  if (const auto format = find_interaction_format(table)) {
    return as(format->taxa ? kInteractions : kPurifications, format->name);
  }
  if (has_purification_scores(path)) return as(kPurifications, "scored purifications");
  return by_columns(table, names);
}

}  // namespace

Recognised recognise(const Path& path, const GeneIndex* genes) try {
  Recognised file = by_content(path, genes ? NameResolver(*genes) : NameResolver());
  file.path = path;
  return file;
} catch (const Error& error) {
  return {path, kUnknown, error.cause()};
}

}  // namespace genelace
