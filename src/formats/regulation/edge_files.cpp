#include "formats/regulation/edge_files.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "formats/expression/matrix_files.h"
#include "formats/expression/matrix_layout.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/labels.h"
#include "formats/genes/subunits.h"
#include "formats/text/column_titles.h"

namespace genelace {
namespace {

PairColumns with_subunits(PairColumns columns) {
  columns.first_may_be_complex = true;
  return columns;
}

bool is_probability(double value) { return value >= 0 && value <= 1; }

GeneList factors_in_label(const std::string& label, NameResolver& names) {
  if (GeneList subunits = subunits_named(label, names); !subunits.empty()) return subunits;
  const auto factor = gene_in_label(label, names);
  return factor ? GeneList{*factor} : GeneList();
}

std::vector<DirectedPair> read_binding_matrix(const Path& path, double p_cut, NameResolver& names) {
  const Matrix matrix = read_matrix(path, names);
  if (!std::ranges::all_of(matrix.values,
                           [](float value) { return is_missing(value) || is_probability(value); })) {
    throw Error(path, "a matrix of binding holds P-values, or 0 and 1");
  }
  // A gene's two or three rows of 0 and 1 average to a third at least.
  const bool has_p_values =
      std::ranges::any_of(matrix.values, [](float value) { return value > 0 && value < 0.2F; });
  std::vector<DirectedPair> pairs;
  for (size_t column = 0; column < matrix.width(); ++column) {
    for (const GeneId factor : factors_in_label(matrix.columns[column], names)) {
      for (size_t row = 0; row < matrix.height(); ++row) {
        const float value = matrix.row(row)[column];
        if (has_p_values ? value <= static_cast<float>(p_cut) : value > 0) {
          pairs.push_back({factor, matrix.genes[row], has_p_values ? value : kMissing});
        }
      }
    }
  }
  return pairs;
}

std::optional<size_t> find_p_column(const PairRows& rows, const std::string& given) {
  const Table& table = rows.table();
  if (given == "none") return std::nullopt;
  if (!given.empty()) return table.column(given);
  if (table.header().empty() && rows.layout()[rows.last_gene_column() + 1].is_numeric()) {
    throw Error(table.path(),
                "the numbers have no title; give `p_column` as their column's number if they are P-values, "
                "or else as \"none\"");
  }
  const auto adjusted = table.find_column(is_adjusted_p_title);
  const auto raw = table.find_column(is_raw_p_title);
  return raw ? raw : adjusted;
}

std::vector<DirectedPair> read_binding_list(const Path& path, const BindingOptions& options,
                                            NameResolver& names) {
  PairRows rows(path, with_subunits(options.columns), {options.p_column == "none" ? "" : options.p_column},
                names);
  const auto column = find_p_column(rows, options.p_column);
  std::vector<DirectedPair> pairs;
  while (rows.next()) {
    if (equal_ignoring_case(rows.relation(), "pp")) continue;
    const double p = column ? rows.table().number(*column) : kMissing;
    if (!std::isnan(p) && !is_probability(p)) rows.table().fail("a P-value lies between 0 and 1");
    if (!column || p <= options.p_value) {
      pairs.push_back({rows.first(), rows.second(), static_cast<float>(p)});
    }
  }
  return pairs;
}

int sign_in(const Table& table, size_t column, const std::string& activates) {
  const std::string cell = to_lower(table[column]);
  if (cell == "-" && activates.empty()) return -1;
  if (is_missing_mark(cell) ||
      is_any_of(cell, {"?", "unknown", "dual", "both", "+-", "-+", "+/-", "±", "activator/repressor"})) {
    return 0;
  }
  const auto number = parse_number(cell);
  if (!activates.empty()) {
    return equal_ignoring_case(cell, activates) || (number && number == parse_number(activates)) ? 1 : -1;
  }
  if (number == 1 || cell == "+" || cell.starts_with("activat") || cell.starts_with("induc") ||
      cell == "positive") {
    return 1;
  }
  if (number == -1 || cell.starts_with("repress") || cell.starts_with("inhibit") || cell == "negative") {
    return -1;
  }
  table.fail(in_quotes(cell) +
             " is not a sign: write 1 or -1, or name the mark of activation with `activates`");
}

}  // namespace

std::vector<DirectedPair> read_binding(const Path& path, const BindingOptions& options, NameResolver& names) {
  std::vector<DirectedPair> pairs;
  const auto add_targets = [&](const GeneList& factors, const GeneList& targets) {
    for (const GeneId factor : factors) {
      for (const GeneId target : targets) pairs.push_back({factor, target});
    }
  };
  if (file_ending(path) == ".gmt") {
    for (const GeneSet& set : read_gene_sets(path, names)) {
      add_targets(factors_in_label(set.id, names), set.genes);
    }
    return pairs;
  }
  if (!options.columns.genes.empty()) return read_binding_list(path, options, names);

  const Table table(path, {.min_columns = 1, .ragged = true});
  if (table.width() == 1) {
    const GeneList factors = factors_in_label(bare_name(path), names);
    if (factors.empty()) throw Error(path, "a list of targets must be named for its factor, as in SOK2.txt");
    add_targets(factors, read_gene_list(path, names));
    return pairs;
  }
  const auto titles_a_factor = [](const std::string& title) { return is_any_of(title, kRegulatorTitles); };
  const bool is_matrix =
      has_matrix_of_numbers(table) && std::ranges::none_of(table.sample(), [&](const Table::Row& row) {
        return std::ranges::any_of(row, titles_a_factor);
      });
  return is_matrix ? read_binding_matrix(path, options.p_value, names)
                   : read_binding_list(path, options, names);
}

std::vector<DirectedPair> read_protein_edges(const Path& path, const PairColumns& columns,
                                             NameResolver& names) {
  std::vector<DirectedPair> pairs;
  for (PairRows rows(path, columns, {}, names); rows.next();) {
    const auto& format = rows.format();
    if (!equal_ignoring_case(rows.relation(), "pd") && (!format || !format->is_genetic(rows.table()))) {
      pairs.push_back({rows.first(), rows.second()});
    }
  }
  return pairs;
}

std::vector<DirectedPair> read_known_signs(const Path& path, const PairColumns& columns,
                                           const std::string& activates, NameResolver& names) {
  PairRows rows(path, with_subunits(columns), {}, names);
  const size_t column = rows.table()
                            .find_column({"sign", "effect", "mode", "regulation"})
                            .value_or(rows.last_gene_column() + 1);
  std::vector<DirectedPair> pairs;
  while (rows.next()) {
    const int sign = sign_in(rows.table(), rows.has_relations() ? 1 : column, activates);
    pairs.push_back({rows.first(), rows.second(), static_cast<float>(sign)});
  }
  return pairs;
}

}  // namespace genelace
