#include "store/network/question_inputs.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "formats/genes/gene_arguments.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/gene_scores.h"
#include "math/statistics.h"

namespace genelace {
namespace {

GeneList most_extreme(const std::vector<double>& scores) {
  GeneList genes = all_genes(scores.size());
  std::erase_if(genes, [&](GeneId gene) { return std::isnan(scores[gene]); });
  std::ranges::stable_sort(genes, std::greater(), [&](GeneId gene) { return std::abs(scores[gene]); });
  genes.resize(genes.size() / 20 + 1);
  sort_unique(genes);
  return genes;
}

}  // namespace

HitList hits_from_argument(const std::string& argument, const std::string& score_column,
                           const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  std::error_code too_long;
  const bool may_be_table =
      score_column != "none" &&
      (!score_column.empty() || std::filesystem::is_regular_file(containing_file(argument), too_long));
  auto table = may_be_table ? read_gene_scores(argument, score_column, names) : std::nullopt;
  if (!table || (!table->is_whole && score_column.empty()))
    return {genes_from_argument(argument, genes, progress)};
  for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
  const bool has_hits = !table->significant.empty();
  progress.note(
      fmt::format("read as a ranked list, by {}; for links and modules, the hits are {}", table->description,
                  has_hits ? "those with an adjusted P-value under 0.05" : "its most extreme twentieth"));
  return {has_hits ? table->significant : most_extreme(table->scores), std::move(table->scores)};
}

GeneSets sets_from_file(const Path& path, const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  GeneSets sets = read_gene_sets(path, names);
  if (sets.empty()) names.require_most_matched(path);
  for (const auto& complaint : names.tally().complaints()) progress.note(file_label(path) + ": " + complaint);
  return sets;
}

}  // namespace genelace
