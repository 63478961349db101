#include "io/recognise.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/error.h"
#include "io/annotation_files.h"
#include "io/gff.h"
#include "io/interaction_formats.h"
#include "io/literature_files.h"
#include "io/name_files.h"
#include "io/pair_columns.h"
#include "io/pair_files.h"
#include "io/platform_files.h"
#include "io/sleipnir_files.h"

namespace genelace {
namespace {

using enum FileRole;

using Verdict = std::pair<FileRole, std::string>;

bool has_title(const Table& table, Titles titles) {
  return std::ranges::any_of(table.sample()[0],
                             [&](const std::string& cell) { return is_any_of(column_key(cell), titles); });
}

bool has_p_values(const Table& table) { return std::ranges::any_of(table.sample()[0], is_p_title); }

/// In a network the same names turn up on both sides.
bool names_recur_across(Table& table) {
  constexpr size_t kRowsSearched = 20'000;
  const auto [first, second] = find_gene_columns(table, NameResolver());
  std::set<std::string> firsts;
  std::vector<std::string> seconds;
  for (size_t i = 0; i < kRowsSearched && table.next(); ++i) {
    firsts.insert(to_lower(table[first]));
    if (!equal_ignoring_case(table[first], table[second])) seconds.push_back(to_lower(table[second]));
  }
  return 20 * std::ranges::count_if(seconds, [&](const std::string& name) { return firsts.contains(name); }) >
         std::ssize(seconds);
}

Verdict of_pairs(const Table& table) {
  const auto [first, second] = find_gene_columns(table, NameResolver());
  try {
    return find_score_column(table, std::max(first, second), "") ? Verdict{kScores, "scored pairs"}
                                                                 : Verdict{kInteractions, "pairs"};
  } catch (const Error&) {
    return {kInteractions,
            "pairs; to use one of their columns of numbers, make the kind \"scores\" and give `score`"};
  }
}

Verdict of_matrix(const Table& table) {
  const auto is_title = [](const std::string& cell) {
    return !is_missing_mark(cell) && !is_number_in_any_style(cell);
  };
  if (table.header().empty() && !std::ranges::all_of(std::span(table.sample()[0]).subspan(1), is_title)) {
    return {kUnknown, "a matrix without titles; add it yourself if it is expression"};
  }
  if (has_title(table, {"effectivelength", "efflength", "status"}) || has_p_values(table)) {
    return {kUnknown, "statistics of one sample or contrast"};
  }
  const std::set<std::string> titles(table.sample()[0].begin(), table.sample()[0].end());
  const bool columns_are_genes =
      2 * std::ranges::count_if(table.sample(),
                                [&](const Table::Row& row) { return titles.contains(row[0]); }) >
      std::ssize(table.sample());
  return columns_are_genes ? Verdict{kProfiles, "matrix of genes by genes"} : Verdict{kExpression, "matrix"};
}

Verdict by_shape(Table& table) {
  constexpr size_t kLeastArrays = 5;
  size_t numeric = 0;
  for (size_t column = 0; column < table.width(); ++column) numeric += table.is_numeric(column) ? 1 : 0;
  if (has_title(table, {"log2foldchange", "logfc"}) ||
      (has_title(table, {"deleted", "knockout"}) && numeric > 0)) {
    return {kDeletions, "differential expression"};
  }
  if (has_title(table, {"bait"}) && has_title(table, {"prey"}) &&
      to_lower(table.path().string()).find("hybrid") == std::string::npos) {
    return {kPurifications, "baits and preys"};
  }
  if (has_title(table, {"combinedscore"})) return {kScores, "STRING links"};
  if (has_title(table, kPublicationTitles) && (table.width() == 2 || has_title(table, {"taxid"}))) {
    return {kLiterature, "genes and papers"};
  }

  const NameResolver names;
  if (has_pair_header(table, names)) table.read_header();
  if (titled_columns(table)) return of_pairs(table);
  if (table.header().empty() && table.width() == 12 && numeric == 10) {
    return {kUnknown, "BLAST hits; see `hits` and `self_hits` in the manual"};
  }
  if (numeric >= kLeastArrays && 2 * numeric > table.width()) return of_matrix(table);
  if (is_sif(table, names)) return {kInteractions, "SIF"};
  return names_recur_across(table)
             ? of_pairs(table)
             : Verdict{kUnknown, "neither a matrix of five or more columns nor a list of gene pairs"};
}

std::string find_type_column(const Path& path) {
  constexpr size_t kRowsSearched = 50'000;
  Table table(path);
  table.read_header();
  std::vector<std::array<bool, 2>> seen(table.header().size());
  for (size_t row = 0; row < kRowsSearched && table.next(); ++row) {
    for (size_t column = 0; column < seen.size(); ++column) {
      auto& [physical, genetic] = seen[column];
      physical = physical || equal_ignoring_case(table[column], "physical");
      genetic = genetic || equal_ignoring_case(table[column], "genetic");
      if (physical && genetic) return std::to_string(column + 1);
    }
  }
  return "";
}

Verdict by_content(const Path& path) {
  const std::string ending = file_ending(path);
  if (is_sleipnir_binary(path)) return {kScores, "Sleipnir matrix"};
  if (is_gff(path)) return {kNames, "GFF3"};
  if (ending == ".gmt") return {kSets, "gene sets"};
  if (ending == ".sif") return {kInteractions, "SIF"};
  TextStream stream(path);
  const std::string_view start = stream.read();
  const auto holds = [&](std::string_view text) { return start.find(text) != std::string_view::npos; };
  if (start.starts_with("format-version:") || ending == ".obo") return {kOntology, "OBO"};
  if (start.starts_with('>')) {
    return {kUnknown, "sequences; see `genomes` and `coding_sequences` in the manual"};
  }
  if (holds("!Series_") && holds("!Sample_")) return {kSeries, "GEO series matrix"};
  if (holds("^DATASET")) return {kExpression, "GEO DataSet"};
  if (holds("<PubmedArticle") || holds("<MedlineCitation") ||
      literature_format(path) == LiteratureFormat::kMedlineText) {
    return {kLiterature, "abstracts"};
  }
  if (start.starts_with('<')) return {kUnknown, "XML of another kind"};

  Table table(path);
  if (const std::string format = names_format(table); !format.empty()) return {kNames, format};
  if (is_platform_table(table)) return {kPlatform, "GEO platform"};
  if (const auto format = find_interaction_format(table)) {
    return {format->taxa ? kInteractions : kPurifications, format->name};
  }
  if (has_purification_scores(path)) return {kPurifications, "scored purifications"};
  if (const std::string format = annotation_format(table); !format.empty()) {
    return has_p_values(table) ? Verdict{kUnknown, "enriched terms"} : Verdict{kAnnotations, format};
  }
  return by_shape(table);
}

}  // namespace

Recognised recognise(const Path& path) try {
  auto [role, description] = by_content(path);
  return {path, role, description,
          role == kInteractions && description.starts_with("pairs") ? find_type_column(path) : ""};
} catch (const Error& error) {
  return {path, kUnknown, error.cause()};
}

}  // namespace genelace
