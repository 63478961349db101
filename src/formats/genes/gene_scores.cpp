#include "formats/genes/gene_scores.h"

#include <algorithm>
#include <cmath>
#include "core/error.h"
#include "core/gene_sets.h"
#include "core/matrix.h"
#include "formats/detect/layout.h"
#include "formats/text/column_titles.h"
#include "math/distributions.h"

namespace genelace {
namespace {

struct ScoreColumns {
  size_t score = 0;
  bool is_p_value = false;
  std::optional<size_t> sign;
};

std::optional<ScoreColumns> choose_columns(const Table& table, const Layout& layout, size_t gene_column,
                                           const std::string& given) {
  const auto titled = [&](const auto& is_title) {
    std::vector<size_t> found;
    for (size_t i = 0; i < layout.columns.size(); ++i) {
      if (i != gene_column && layout[i].is_numeric() && layout[i].type != ColumnType::kRowNumbers &&
          is_title(layout[i].title))
        found.push_back(i);
    }
    return found;
  };
  const std::vector<size_t> changes = titled(is_fold_change_title);
  const auto from = [&](size_t column) {
    const bool is_p_value = is_p_title(layout[column].title);
    return ScoreColumns{column, is_p_value,
                        is_p_value && changes.size() == 1 ? std::optional(changes[0]) : std::nullopt};
  };
  if (!given.empty()) return from(table.column(given));
  const auto statistics = titled([](const std::string& title) {
    return is_any_of(column_key(title), {"stat", "t", "z", "zstat", "zscore", "normz"});
  });
  const auto p_values = titled(is_raw_p_title);
  if (!statistics.empty()) return from(statistics[0]);
  // A screen's table has a P-value for each direction, and one fold change for both.
  if (p_values.size() == 1 || (!p_values.empty() && changes.empty())) return from(p_values[0]);
  const auto measures = titled([](const std::string& title) {
    return !is_annotation_title(title) && !is_position_title(title) && !is_chromosome_title(title) &&
           !is_gene_column_title(title);
  });
  const auto scores =
      titled([](const std::string& title) { return is_any_of(column_key(title), kScoreTitles); });
  for (const auto& found :
       {changes, titled(is_adjusted_p_title), scores, measures.size() == 1 ? measures : scores}) {
    if (!found.empty()) return from(found[0]);
  }
  return std::nullopt;
}

double score_of(const Table& row, const ScoreColumns& columns) {
  const double value = row.number(columns.score);
  if (!columns.is_p_value || std::isnan(value)) return value;
  if (value < 0 || value > 1) row.fail("a P-value lies between 0 and 1");
  if (!columns.sign) return normal_upper_quantile(std::min(value, 1 - 1e-9));
  return std::copysign(normal_upper_quantile(value / 2), row.number(*columns.sign));
}

}  // namespace

std::optional<GeneScores> read_gene_scores(const Path& path, const std::string& column, NameResolver& names) {
  constexpr size_t kLongList = 1000;
  Table table(path, {.min_columns = 1, .ragged = true});
  if (column.empty() && (table.width() == 1 || table.sample().size() == 1)) return std::nullopt;
  const Layout layout = detect_layout(table, names, {.wanted = {column}, .rows_are_named = true});
  const std::vector<size_t> of_genes = layout.of_type(ColumnType::kGenes);
  const size_t gene_column = of_genes.empty() ? 0 : of_genes[0];
  const auto columns = choose_columns(table, layout, gene_column, column);
  if (!columns) return std::nullopt;
  layout.prepare(names, std::array{gene_column});
  const auto raw = table.find_column(is_raw_p_title);
  const auto adjusted = table.find_column(is_adjusted_p_title);
  const auto tested = raw ? raw : adjusted;
  const double order = !columns->is_p_value && is_lower_better_title(layout[columns->score].title) ? -1 : 1;

  GeneScores found{layout.reference_to(columns->score) +
                       (columns->sign ? ", signed by " + layout.reference_to(*columns->sign) : ""),
                   std::vector<double>(names.index()->size(), kMissing)};
  size_t rows = 0;
  size_t unremarkable = 0;
  while (table.next()) {
    const auto gene = names.count_row(names.resolve(table[gene_column]), table.line_number());
    const double score = order * score_of(table, *columns);
    if (!gene || std::isnan(score)) continue;
    ++rows;
    if (!(std::abs(found.scores[*gene]) >= std::abs(score))) found.scores[*gene] = score;
    if (adjusted && table.number(*adjusted) < 0.05) found.significant.push_back(*gene);
    unremarkable += tested && table.number(*tested) > 0.25 ? 1 : 0;
  }
  if (rows == 0) {
    names.require_most_matched(path);
    throw Error(path, "no known gene has a score");
  }
  sort_unique(found.significant);
  found.is_whole = tested ? 5 * unremarkable > rows : rows >= std::min(kLongList, found.scores.size() / 2);
  return found;
}

}  // namespace genelace
