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
  bool is_logged_p_value = false;
};

Table open_table(const TableSource& source) { return source.open({.min_columns = 1, .ragged = true}); }

bool is_z_title(const std::string& title) {
  return is_any_of(column_key(title), {"stat", "t", "z", "zstat", "zscore", "normz"});
}

/// Where a table of association, which has no fold change, gives its genes' places and sizes.
class GenomeColumns {
 public:
  GenomeColumns(const Table& table, GeneStatistics& study) : study_(&study) {
    if (table.find_column(is_fold_change_title)) return;
    chromosome_ = table.find_column(is_chromosome_title);
    start_ = table.find_column({"start", "begin", "genestart", "startpos", "txstart"});
    stop_ = table.find_column({"stop", "end", "geneend", "endpos", "stoppos", "txend"});
    for (const auto column : {table.find_column({"nsnps", "nsnp", "numsnps", "nvariants", "snps"}),
                              table.find_column({"nparam"}), table.find_column({"n"})}) {
      if (column) sizes_.push_back(*column);
    }
    if (chromosome_ && start_) study.places.resize(study.scores.size());
    study.sizes.assign(sizes_.size() + (start_ && stop_ ? 1 : 0),
                       std::vector<double>(study.scores.size(), kMissing));
  }

  void read(const Table& row, GeneId gene) const {
    for (size_t i = 0; i < sizes_.size(); ++i) study_->sizes[i][gene] = row.number(sizes_[i]);
    if (!start_) return;
    const double start = row.number(*start_);
    const double stop = stop_ ? row.number(*stop_) : start;
    if (stop_) study_->sizes.back()[gene] = std::abs(stop - start);
    if (chromosome_ && !std::isnan(start + stop)) {
      study_->places[gene] = {std::string(row[*chromosome_]), std::min(start, stop), std::max(start, stop)};
    }
  }

 private:
  GeneStatistics* study_;
  std::optional<size_t> chromosome_;
  std::optional<size_t> start_;
  std::optional<size_t> stop_;
  std::vector<size_t> sizes_;
};

std::optional<ScoreColumns> choose_columns(const Table& table, const Layout& layout, size_t gene_column,
                                           const std::string& given) {
  const auto titled = [&](const auto& is_title) {
    std::vector<size_t> found;
    for (size_t i = 0; i < layout.columns.size(); ++i) {
      if (i != gene_column && layout[i].is_numeric() && layout[i].type != ColumnType::kRowNumbers &&
          is_title(layout[i].title)) {
        found.push_back(i);
      }
    }
    return found;
  };
  std::vector<size_t> changes = titled(is_fold_change_title);
  if (changes.empty()) changes = titled(is_effect_title);
  // Some programs write one change both as a ratio and as its logarithm.
  if (changes.size() == 2 &&
      may_be_plain_ratio(layout[changes[0]].title) != may_be_plain_ratio(layout[changes[1]].title)) {
    std::erase_if(changes, [&](size_t column) { return may_be_plain_ratio(layout[column].title); });
  }
  const auto from = [&](size_t column) {
    const bool is_logged = is_logged_p_title(layout[column].title);
    const bool is_p_value = is_logged || is_p_title(layout[column].title);
    return ScoreColumns{column, is_p_value,
                        is_p_value && changes.size() == 1 ? std::optional(changes[0]) : std::nullopt,
                        is_logged};
  };
  if (!given.empty()) return from(table.column(given));
  const auto statistics = titled(is_z_title);
  std::vector<size_t> p_values = titled(is_raw_p_title);
  if (p_values.empty()) p_values = titled(is_logged_p_title);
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

double p_value_of(const Table& row, const ScoreColumns& columns) {
  const double value = row.number(columns.score);
  if (columns.is_logged_p_value) return std::pow(10, -std::abs(value));
  if (value < 0 || value > 1) row.fail("a P-value lies between 0 and 1");
  return value;
}

/// Programs write a halving as 0.5 or as -2.
double logarithm_of(double ratio) {
  constexpr double kLeast = 1e-9;
  return ratio < 0 ? -std::log2(-ratio) : std::log2(std::max(ratio, kLeast));
}

double score_of(const Table& row, const ScoreColumns& columns, bool has_ratios) {
  const auto effect = [&](size_t column) {
    return has_ratios ? logarithm_of(row.number(column)) : row.number(column);
  };
  if (!columns.is_p_value) return effect(columns.score);
  const double p_value = p_value_of(row, columns);
  if (std::isnan(p_value)) return p_value;
  if (!columns.sign) return normal_upper_quantile(std::min(p_value, 1 - 1e-9));
  return std::copysign(normal_upper_quantile(p_value / 2), effect(*columns.sign));
}

/// A title may not say that its ratios are logged, but only a logarithm lies between -1 and 0.
bool holds_plain_ratios(const TableSource& source, const Layout& layout, size_t column) {
  if (!may_be_plain_ratio(layout[column].title)) return false;
  Table table = open_table(source);
  for (table.read_header(true); table.next();) {
    if (const double value = table.number(column); value < 0 && value > -1) return false;
  }
  return true;
}

}  // namespace

std::optional<GeneScores> read_gene_scores(const TableSource& source, const std::string& column,
                                           NameResolver& names) {
  constexpr size_t kLongList = 1000;
  Table table = open_table(source);
  if (column.empty() && (table.width() == 1 || table.sample().size() == 1)) return std::nullopt;
  const Layout layout = detect_layout(table, names, {.wanted = {column}, .rows_are_named = true});
  const std::vector<size_t> of_genes = layout.of_type(ColumnType::kGenes);
  const size_t gene_column = of_genes.empty() ? 0 : of_genes[0];
  const auto columns = choose_columns(table, layout, gene_column, column);
  if (!columns) return std::nullopt;
  layout.prepare(names, std::array{gene_column});
  const bool has_ratios = holds_plain_ratios(source, layout, columns->sign.value_or(columns->score));
  const auto raw = table.find_column(is_raw_p_title);
  const auto adjusted = table.find_column(is_adjusted_p_title);
  const auto tested = raw ? raw : adjusted;
  const double order = !columns->is_p_value && is_lower_better_title(layout[columns->score].title) ? -1 : 1;

  GeneScores found{{std::vector<double>(names.index()->size(), kMissing),
                    columns->is_p_value || is_z_title(layout[columns->score].title)},
                   (layout.has_header ? "" : "column ") + layout.reference_to(columns->score) +
                       (columns->sign ? ", signed by " + layout.reference_to(*columns->sign) : "")};
  found.is_one_sided = order < 0 || (columns->is_p_value && !columns->sign);
  const GenomeColumns genome(table, found);
  size_t rows = 0;
  size_t unremarkable = 0;
  while (table.next()) {
    const auto gene = names.count_row(names.resolve(table[gene_column]), table.line_number());
    const double score = order * score_of(table, *columns, has_ratios);
    if (!gene || std::isnan(score)) continue;
    ++rows;
    // Of a gene's several rows the strongest stays.
    if (!(found.strength(found.scores[*gene]) >= found.strength(score))) {
      found.scores[*gene] = score;
      genome.read(table, *gene);
    }
    if (adjusted && table.number(*adjusted) < 0.05) found.significant.push_back(*gene);
    unremarkable += tested && table.number(*tested) > 0.25 ? 1 : 0;
  }
  if (rows == 0) {
    names.require_most_matched(source.path);
    throw Error(source.path, "no known gene has a score");
  }
  sort_unique(found.significant);
  found.is_whole = tested ? 5 * unremarkable > rows : rows >= std::min(kLongList, found.scores.size() / 2);
  return found;
}

}  // namespace genelace
