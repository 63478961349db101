#include "formats/expression/matrix_layout.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/error.h"
#include "core/gene_sets.h"
#include "core/identifiers.h"

namespace genelace {
namespace {

using enum ColumnType;

constexpr size_t kLeastSamples = 3;

bool holds_numbers(const Column& column) {
  return column.type >= kPValues || (column.type == kAnnotation && column.is_numeric());
}

/// Rows right below the header that describe the samples in words.
size_t count_metadata_rows(const Layout& table) {
  const auto describes_samples = [&](const Table::Row& row) {
    ptrdiff_t balance = 0;
    for (size_t column = 1; column < row.size(); ++column) {
      if (!table[column].is_numeric() || is_missing_mark(row[column])) continue;
      balance += std::ranges::any_of(row[column], is_letter) && !is_number_in_any_style(row[column]) &&
                         !is_any_of(row[column], {"-inf", "inf"})
                     ? 1
                     : -1;
    }
    return balance > 1;
  };
  return std::ranges::find_if_not(table.rows, describes_samples) - table.rows.begin();
}

/// None if only the user can tell.
std::optional<bool> has_genes_across_the_top(const Layout& table, const NameResolver& names) {
  const std::vector<size_t> columns = table.of_type(kMeasurements);
  const size_t genes = std::ranges::count_if(columns, [&](size_t column) {
    const std::string& title = table[column].title;
    return !all_digits(title) &&
           (names.has_index() ? names.find(title).is_feature() : !ensembl_species(title).empty());
  });
  const auto names_genes = [](const Column& c) {
    return c.type == kGenes && (!c.is_numeric() || is_gene_column_title(c.title));
  };
  if (!is_sample_column_title(table[0].title)) {
    // The samples of a deletion study are called after genes, so there the rows decide.
    const auto has_some_genes = [](const Column& c) { return 10 * c.cells.features > c.cells.filled; };
    const bool rows_are_genes =
        names.has_index() ? std::ranges::any_of(table.columns, names_genes) || has_some_genes(table[0])
                          : table[0].cells.mostly(table[0].cells.accessions);
    return 3 * genes > columns.size() && genes > 1 && !rows_are_genes;
  }
  // Expression Atlas and Firehose put "sample" above the genes.
  if (table[0].type == kGenes && !table[0].is_numeric()) return false;
  return 3 * genes > columns.size() ? std::optional(true) : std::nullopt;
}

/// Ids come first and symbols are the second resort, so the order of the columns stands.
std::vector<size_t> find_name_columns(const Layout& table, const NameResolver& names, size_t end) {
  std::vector<size_t> found;
  for (size_t column = 0; column < std::min(end, table.columns.size()); ++column) {
    const auto& [title, type, cells] = table[column];
    const bool may_be_ids = found.empty() && type == kNames && !equal_ignoring_case(title, "GID");
    const bool is_description = is_any_of(title, {"NAME", "Description"}) && !table[column].is_numeric();
    if (type == kGenes || may_be_ids || (is_description && cells.filled > 0)) found.push_back(column);
  }
  if (names.has_index() && !found.empty() && table[found[0]].cells.features == 0 &&
      !table[found[0]].is_numeric()) {
    std::ranges::stable_partition(found, [&](size_t column) { return table[column].type == kGenes; });
  }
  if (!found.empty()) return found;
  const std::vector<size_t> phrases = table.of_type(kText);
  if (!phrases.empty()) return {phrases[0]};
  const bool are_ids =
      table[0].type == kRowNumbers ? !names.has_index() : is_gene_column_title(table[0].title);
  return are_ids ? std::vector<size_t>{0} : found;
}

/// Programs write several measures of each sample side by side. Of those, the best for comparing samples.
void keep_one_measure(const Layout& table, std::vector<size_t>& columns) {
  const std::array measures{
      "lfqintensity", "reporterintensitycorrected", "intensity", "ibaq", "count", "tpm", "cpm", "fpkm",
      "rpkm"};
  std::map<size_t, std::vector<size_t>> of_measure;
  for (const size_t column : columns) {
    const std::string key = column_key(table[column].title);
    of_measure[std::ranges::find_if(measures,
                                    [&](const char* word) { return key.find(word) != std::string::npos; }) -
               measures.begin()]
        .push_back(column);
  }
  of_measure.erase(measures.size());
  std::erase_if(of_measure, [](const auto& entry) { return entry.second.size() < kLeastSamples; });
  if (of_measure.size() > 1) columns = of_measure.begin()->second;
}

std::vector<size_t> find_samples(const Layout& table, std::span<const size_t> name_columns) {
  std::vector<size_t> columns;
  std::vector<size_t> fold_changes;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const auto& [title, type, cells] = table[column];
    if (std::ranges::count(name_columns, column) > 0) continue;
    // A sparse matrix may have nothing under a title for many rows.
    const bool may_fill = type == kEmpty && !is_gene_column_title(title) && !is_p_title(title) &&
                          !is_any_of(title, {"Description", "GWEIGHT"});
    if (type == kMeasurements || may_fill) columns.push_back(column);
    // Among columns of remarks, an empty one is another.
    const bool is_remark = type == kText || type == ColumnType::kNames;
    if (is_remark && std::ranges::all_of(columns, [&](size_t i) { return table[i].type == kEmpty; })) {
      columns.clear();
    }
    if (type == kStatistics && is_fold_change_title(title)) fold_changes.push_back(column);
  }
  keep_one_measure(table, columns);
  // A table of many contrasts is a matrix of their log ratios.
  return fold_changes.size() > std::max<size_t>(1, columns.size()) ? fold_changes : columns;
}

std::vector<size_t> chosen_samples(const Table& table, std::span<const std::string> choices) {
  std::vector<size_t> columns;
  for (const std::string& choice : choices) {
    const size_t before = columns.size();
    for (size_t column = 0; column < table.header().size(); ++column) {
      if (is_chosen(table.header()[column], {&choice, 1})) columns.push_back(column);
    }
    if (columns.size() > before) continue;
    const size_t dash = choice.find('-');
    const std::string first = choice.substr(0, dash);
    const std::string last = dash == std::string::npos ? first : choice.substr(dash + 1);
    if (!all_digits(first) || (!last.empty() && !all_digits(last))) {
      columns.push_back(table.column(choice));
      continue;
    }
    const auto numbered = [&](const std::string& number) {
      const double column = parse_number(number).value_or(table.most_cells());
      if (column < 1 || column > table.most_cells()) {
        throw Error(table.path(), fmt::format("`samples` asks for column {}, but the table has {}", number,
                                              table.most_cells()));
      }
      return static_cast<size_t>(column) - 1;
    };
    for (size_t column = numbered(first); column <= numbered(last); ++column) columns.push_back(column);
  }
  sort_unique(columns);
  return columns;
}

/// A DataSet names each probe's gene, and its full form adds columns of ids after the samples.
void follow_geo(const Table& table, MatrixLayout& layout) {
  if (layout.table.rows.empty()) {
    throw Error(table.path(),
                "this GEO file has no table of values; for a sequencing study, use its supplementary counts");
  }
  layout.names_probes = !table.find_column({"IDENTIFIER"});
  layout.format = layout.names_probes ? "GEO series matrix" : "GEO DataSet";
  layout.names = {table.find_column({"IDENTIFIER"}).value_or(0)};
  layout.values = find_samples(layout.table, std::array{size_t{0}, layout.names[0]});
  if (layout.names_probes) return;
  std::erase_if(layout.values,
                [&](size_t column) { return !to_lower(layout.table[column].title).starts_with("gsm"); });
}

void follow_gct(const Table& table, const NameResolver& names, MatrixLayout& layout) {
  const size_t samples = table.gct_counts()[1];
  const size_t width = table.header().size() -
                       std::distance(table.header().rbegin(),
                                     std::ranges::find_if_not(table.header().rbegin(), table.header().rend(),
                                                              &std::string::empty));
  if (samples >= width) {
    throw Error(
        table.path(), 2,
        fmt::format("this line promises {} samples, but the header has {} columns in all", samples, width));
  }
  layout.format = "GCT matrix";
  layout.metadata_rows = table.gct_counts()[3];
  layout.table.rows = layout.table.rows.subspan(std::min(layout.metadata_rows, layout.table.rows.size()));
  layout.table.columns = type_columns(table, 1 + layout.metadata_rows, names);
  layout.names = find_name_columns(layout.table, names, width - samples);
  if (layout.names.empty()) layout.names = {0};
  for (size_t column = width - samples; column < width; ++column) layout.values.push_back(column);
}

void find_columns(const Table& table, const NameResolver& names, const MatrixColumns& given,
                  MatrixLayout& layout) {
  const Layout& types = layout.table;
  const std::optional<bool> transposed = given.transposed || !given.genes.empty()
                                             ? given.transposed.value_or(false)
                                             : has_genes_across_the_top(types, names);
  if (!transposed) {
    throw Error(table.path(), "the first title is " + in_quotes(types[0].title) +
                                  ", so the rows may be samples; give `transposed = true` if the genes are "
                                  "across the top, or `transposed = false` if they are in the rows");
  }
  layout.transposed = *transposed;
  if (layout.transposed) {
    layout.format = "transposed matrix";
    if (!types[0].is_numeric() || types[0].type != kMeasurements || types[0].title.empty() ||
        is_sample_column_title(types[0].title)) {
      layout.names = {0};
    }
    // Genes may have any name, such as T or P, so here titles say nothing.
    for (size_t column = layout.names.size(); column < types.columns.size(); ++column) {
      if (types[column].is_numeric() || types[column].type == kEmpty) layout.values.push_back(column);
    }
    return;
  }
  if (std::ranges::count(table.header(), "GWEIGHT") > 0) layout.format = "PCL or CDT matrix";
  layout.metadata_rows = layout.table.has_header ? count_metadata_rows(types) : 0;
  if (layout.metadata_rows > 0) layout.table.columns = type_columns(table, 1 + layout.metadata_rows, names);
  layout.names = find_name_columns(types, names, SIZE_MAX);
  layout.values = find_samples(types, layout.names);
}

}  // namespace

MatrixLayout detect_matrix(Table& table, const NameResolver& names, const MatrixColumns& given) {
  if (!table.declaration("^SERIES").empty()) {
    throw Error(
        table.path(),
        "this is a GEO family SOFT file; give the study's series matrix as `path`, and this as `platform`");
  }
  LayoutHints hints{.wanted = given.genes, .is_matrix = true};
  for (const auto& [column, values] : given.where) hints.wanted.push_back(column);
  if (given.transposed.value_or(false)) table.read_header(true);
  MatrixLayout layout{detect_layout(table, names, hints)};
  if (!table.gct_counts().empty()) {
    follow_gct(table, names, layout);
  } else if (equal_ignoring_case(layout.table[0].title, "ID_REF")) {
    follow_geo(table, layout);
  } else {
    find_columns(table, names, given, layout);
  }
  layout.table.require_own_organism(table.path());
  if (layout.transposed) return layout;
  if (!given.genes.empty()) layout.names.clear();
  for (const std::string& column : given.genes) layout.names.push_back(table.column(column));
  if (layout.names.empty()) throw Error(table.path(), "every column holds numbers; one must name the genes");
  if (!given.samples.empty()) layout.values = chosen_samples(table, given.samples);
  std::erase_if(layout.values, [&](size_t column) { return std::ranges::count(layout.names, column) > 0; });
  for (size_t column = 0; column < layout.table.columns.size(); ++column) {
    if (holds_numbers(layout.table[column]) && !std::ranges::binary_search(layout.values, column) &&
        std::ranges::count(layout.names, column) == 0 && layout.table[column].title != "GWEIGHT") {
      layout.other_numbers.push_back(column);
    }
  }
  return layout;
}

bool is_chosen(const std::string& title, std::span<const std::string> choices) {
  return std::ranges::any_of(choices, [&](const std::string& choice) {
    return equal_ignoring_case(choice, title) || fnmatch(choice.c_str(), title.c_str(), FNM_CASEFOLD) == 0;
  });
}

std::vector<std::string> column_ranges(std::span<const size_t> columns, size_t width) {
  std::vector<std::string> ranges;
  for (size_t first = 0, last = 0; first < columns.size(); first = ++last) {
    while (last + 1 < columns.size() && columns[last + 1] == columns[last] + 1) ++last;
    ranges.push_back(fmt::format("{}-{}", columns[first] + 1,
                                 columns[last] + 1 == width ? "" : std::to_string(columns[last] + 1)));
  }
  return ranges;
}

bool has_matrix_of_numbers(const Table& table) {
  const Layout layout{.columns = type_columns(table, 1, NameResolver())};
  return layout[table.width() - 1].is_numeric() &&
         (layout[1].is_numeric() || (layout[2].is_numeric() && layout[3].is_numeric()));
}

}  // namespace genelace
