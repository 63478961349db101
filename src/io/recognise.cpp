#include "io/recognise.h"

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

#include <algorithm>

namespace genelace {
namespace {

using enum FileRole;
using Verdict = std::pair<FileRole, std::string>;

bool has_title(const Table& table, Titles titles) {
  return std::ranges::any_of(table.sample()[0],
                             [&](const std::string& cell) { return is_any_of(column_key(cell), titles); });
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
  if (has_title(table, {"pubmedid", "pubmed", "pmid"}) &&
      (table.width() == 2 || has_title(table, {"taxid"}))) {
    return {kLiterature, "genes and papers"};
  }
  if (numeric >= kLeastArrays && 2 * numeric > table.width() &&
      !(table.width() == 12 && numeric == 10 && !table.starts_with_header())) {
    return {kExpression, "matrix"};
  }

  const NameResolver names;
  if (has_pair_header(table, names)) table.read_header();
  if (is_sif(table, names)) return {kInteractions, "SIF"};
  const auto [first, second] = find_gene_columns(table, names);
  // In a network the same names turn up on both sides.
  StringPool firsts;
  for (const Table::Row& row : table.sample()) firsts.id(row.size() > first ? to_lower(row[first]) : "");
  std::vector<std::string> seconds;
  constexpr size_t kRowsSearched = 20'000;
  for (size_t i = 0; i < kRowsSearched && table.next(); ++i) {
    firsts.id(to_lower(table[first]));
    if (!equal_ignoring_case(table[first], table[second])) seconds.push_back(to_lower(table[second]));
  }
  const size_t known = firsts.strings().size();
  const size_t on_both_sides =
      std::ranges::count_if(seconds, [&](const std::string& name) { return firsts.id(name) < known; });
  const bool is_titled =
      table.header().size() > std::max(first, second) &&
      column_key(table.header()[first]).size() == column_key(table.header()[second]).size() &&
      is_gene_column_title(table.header()[first]) && is_gene_column_title(table.header()[second]);
  if (numeric > 3 || (!is_titled && 20 * on_both_sides <= seconds.size())) {
    return {kUnknown, "neither a matrix of five or more columns nor a list of gene pairs"};
  }
  const bool cites = table.find_column({"pubmed", "pmid", "pubmed_id"}).has_value();
  return numeric > 0 && !cites ? Verdict{kScores, "scored pairs"} : Verdict{kInteractions, "pairs"};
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
  if (std::string format = names_format(table); !format.empty()) return {kNames, format};
  if (is_platform_table(table)) return {kPlatform, "GEO platform"};
  if (const auto format = find_interaction_format(table)) {
    return {format->taxa ? kInteractions : kPurifications, format->name};
  }
  if (has_purification_scores(path)) return {kPurifications, "scored purifications"};
  if (std::string format = annotation_format(table); !format.empty()) return {kAnnotations, format};
  return by_shape(table);
}

}  // namespace

Recognised recognise(const Path& path) try {
  auto [role, description] = by_content(path);
  return {path, role, std::move(description)};
} catch (const Error& error) {
  return {path, kUnknown, error.cause()};
}

}  // namespace genelace
