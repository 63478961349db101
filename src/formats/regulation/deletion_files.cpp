#include "formats/regulation/deletion_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "core/error.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/labels.h"
#include "formats/regulation/comparisons.h"
#include "formats/text/column_titles.h"
#include "formats/text/table.h"

namespace genelace {
namespace {

const Titles kRatioTitles{"log2foldchange", "logfc",      "log2fc", "avglog2fc", "avglogfc",   "log2ratio",
                          "logratio",       "log10ratio", "lfc",    "ratio",     "foldchange", "fc"};

constexpr float kOnOrOff = 20;

struct DeletionColumns {
  std::optional<size_t> deleted;
  size_t gene = 0;
  std::vector<size_t> other_names;  ///< For a table whose rows are probes.
  size_t ratio = 0;
  std::optional<size_t> p_value;
  std::optional<size_t> adjusted_p;
  std::optional<size_t> standard_error;
  std::optional<size_t> t;
};

std::optional<GeneId> deleted_gene(std::string_view label, const DeletionOptions& options,
                                   NameResolver& names) {
  for (const auto& [known, gene] : options.deleted) {
    if (known.empty() || equal_ignoring_case(known, label)) return names.resolve_in_any_case(gene);
  }
  return gene_in_label(label, names);
}

bool repeats_its_first_column(const Table& table) {
  StringPool firsts;
  for (const Table::Row& row : table.sample()) firsts.id(row[0]);
  return 4 * firsts.strings().size() <= 3 * table.sample().size();
}

/// None for a matrix.
std::optional<DeletionColumns> find_columns(const Table& table, const Layout& types,
                                            const std::vector<std::string>& given) {
  const auto ratio = table.find_column(kRatioTitles);
  DeletionColumns layout{
      .deleted = table.find_column({"deleted", "deleted_gene", "deletion", "knockout", "KO", "mutant",
                                    "strain", "perturbation", "contrast", "comparison"}),
      .p_value = table.find_column(is_raw_p_title),
      .adjusted_p = table.find_column(is_adjusted_p_title),
      .standard_error = table.find_column({"lfcSE", "SE", "standard_error"})};
  if (!layout.deleted) layout.deleted = table.find_column(kRegulatorTitles);
  const bool starts_with_two_names =
      !types[0].is_numeric() && !types[1].is_numeric() && types[2].is_numeric();
  if (!layout.deleted && starts_with_two_names && repeats_its_first_column(table)) layout.deleted = 0;
  if (!given.empty()) {
    layout.deleted = table.column(given[0]);
    layout.gene = table.column(given[1]);
    layout.ratio = table.column(given[2]);
    return layout;
  }
  if (!ratio && !layout.deleted) return std::nullopt;

  std::vector<size_t> of_names;
  for (size_t column = 0; column < table.width(); ++column) {
    if (column != layout.deleted && !types[column].is_numeric()) of_names.push_back(column);
  }
  layout.gene = table.find_column({"gene", "gene_id", "target", "ID", "ORF"})
                    .value_or(of_names.empty() ? 0 : of_names[0]);
  std::ranges::copy_if(of_names, std::back_inserter(layout.other_names), [&](size_t column) {
    return column < table.header().size() && is_gene_column_title(table.header()[column]);
  });
  layout.ratio = ratio.value_or(std::max(layout.gene, layout.deleted.value_or(0)) + 1);
  if (const auto t = table.find_column({"t"}); t && types[*t].is_numeric()) layout.t = t;
  if (table.header().empty() && types[layout.ratio + 1].is_numeric()) {
    throw Error(table.path(), "the columns of numbers need titles, such as log2_ratio and p_value");
  }
  return layout;
}

std::optional<GeneId> gene_in(const Table& table, const DeletionColumns& layout, NameResolver& names) {
  if (layout.other_names.size() < 2 && (layout.other_names.empty() || layout.other_names[0] == layout.gene)) {
    return names.resolve(table[layout.gene]);
  }
  std::vector<std::string_view> spellings{table[layout.gene]};
  for (const size_t column : layout.other_names) spellings.push_back(table[column]);
  return names.resolve_any(spellings);
}

Measurement measurement_in(const Table& table, const DeletionColumns& layout, GeneId gene) {
  const auto number = [&](std::optional<size_t> column) {
    return column ? static_cast<float>(table.number(*column)) : kMissing;
  };
  // Cuffdiff gives an infinite ratio to a gene that is off in one condition.
  const bool is_infinite = is_any_of(table[layout.ratio], {"inf", "-inf"});
  const float ratio = is_infinite ? std::copysign(kOnOrOff, table[layout.ratio][0] == '-' ? -1.0F : 1.0F)
                                  : number(layout.ratio);
  return {gene, ratio, number(layout.p_value), number(layout.adjusted_p),
          layout.t ? std::abs(ratio / number(layout.t)) : number(layout.standard_error)};
}

/// Adds the profile if it is new.
size_t place_of(std::string_view label, GeneId deleted, std::vector<DeletionProfile>& profiles) {
  const size_t place =
      std::ranges::find_if(profiles, [&](const auto& p) { return equal_ignoring_case(p.name, label); }) -
      profiles.begin();
  if (place == profiles.size()) profiles.push_back({std::string(label), deleted});
  return place;
}

std::vector<DeletionProfile> read_rows(Table& table, const Layout& types, const DeletionColumns& layout,
                                       const DeletionOptions& options, NameResolver& names) {
  const std::string file = bare_name(table.path());
  std::vector<DeletionProfile> profiles;
  StringMap<std::optional<size_t>> places;
  const auto comparisons = layout.deleted ? std::nullopt : Comparisons::find(table, types);
  std::vector<size_t> gene_columns = layout.other_names;
  gene_columns.insert(gene_columns.end(), {layout.gene, layout.deleted.value_or(layout.gene)});
  types.prepare(names, gene_columns);
  if (comparisons && comparisons->are_several() && options.reversed) {
    throw Error(table.path(), "sample_1 and sample_2 say which way each ratio is; remove `contrast`");
  }
  while (table.next()) {
    table.require_cells(std::max(layout.gene, layout.deleted.value_or(0)) + 1, table.most_cells());
    std::string_view label = layout.deleted ? table[*layout.deleted] : file;
    const Comparisons::Contrast* contrast = comparisons ? comparisons->of(table) : nullptr;
    if (comparisons && !contrast) {
      ++names.account().rows;
      names.account().skip("that were not tested, or have no control", table.line_number());
      continue;
    }
    if (contrast && !contrast->label.empty()) label = contrast->label;
    auto place = places.find(label);
    if (place == places.end()) {
      place = places.emplace(label, std::nullopt).first;
      if (const auto deleted = deleted_gene(label, options, names)) {
        place->second = place_of(label, *deleted, profiles);
      }
    }
    const auto gene =
        names.count_row(place->second ? gene_in(table, layout, names) : std::nullopt, table.line_number());
    if (const auto index = place->second; gene && index) {
      Measurement& added = profiles[*index].measurements.emplace_back(measurement_in(table, layout, *gene));
      if (contrast && contrast->control_is_numerator && !options.reversed) added.log2_ratio *= -1;
    }
  }
  return profiles;
}

std::vector<DeletionProfile> read_columns(const Path& path, const DeletionOptions& options,
                                          NameResolver& names) {
  auto [ratios, p_values, other_numbers] = read_matrix_file(path, names);
  for (Matrix* matrix : {&ratios, &p_values}) merge_repeated_genes(*matrix, Repeats::kAveraged);
  std::ranges::copy(ratios.columns, std::back_inserter(other_numbers));
  const auto is_statistic = [](const std::string& title) { return is_p_title(title) || all_digits(title); };
  if (const auto title = std::ranges::find_if(other_numbers, is_statistic); title != other_numbers.end()) {
    throw Error(path, "the column " + in_quotes(*title) +
                          " is no deletion; give a matrix of ratios alone, with any `p_values` apart, or a "
                          "table with titles such as log2FoldChange and padj");
  }
  if (!options.p_values.empty()) p_values = read_matrix(options.p_values, names);
  std::map<GeneId, size_t> p_rows;
  for (size_t row = 0; row < p_values.height(); ++row) p_rows[p_values.genes[row]] = row;

  std::vector<DeletionProfile> profiles;
  std::map<std::string, size_t> repeats;
  for (size_t column = 0; column < ratios.width(); ++column) {
    const std::string& title = ratios.columns[column];
    const auto deleted = deleted_gene(title, options, names);
    if (!deleted) continue;
    std::vector<size_t> p_columns;
    for (size_t i = 0; i < p_values.width(); ++i) {
      if (equal_ignoring_case(p_values.columns[i], title)) p_columns.push_back(i);
    }
    const size_t repeat = repeats[to_lower(title)]++;
    if (p_values.width() > 0 && repeat >= p_columns.size()) {
      throw Error(path, "there are no P-values for the column " + in_quotes(title));
    }
    DeletionProfile& profile = profiles.emplace_back(DeletionProfile{title, *deleted});
    for (size_t row = 0; row < ratios.height(); ++row) {
      const auto p_row = p_rows.find(ratios.genes[row]);
      profile.measurements.push_back(
          {ratios.genes[row], ratios.row(row)[column],
           p_row == p_rows.end() ? kMissing : p_values.row(p_row->second)[p_columns[repeat]]});
    }
  }
  return profiles;
}

/// By the column's title, or else by the values: many log ratios cannot all be positive.
std::string find_scale(const std::string& title, std::span<const DeletionProfile> profiles) {
  constexpr size_t kMany = 20;
  const std::string key = column_key(title);
  // Seurat's avg_logFC is a natural logarithm.
  if (key == "avglogfc") return "ln";
  if (key.find("log10") != std::string::npos) return "log10";
  if (key.find("log") != std::string::npos || key == "lfc") return "log2";
  size_t count = 0;
  bool any_negative = false;
  bool any_small = false;
  for (const DeletionProfile& profile : profiles) {
    for (const Measurement& measurement : profile.measurements) {
      count += measurement.log2_ratio > 0 ? 1 : 0;
      any_negative = any_negative || measurement.log2_ratio < 0;
      any_small = any_small || std::abs(measurement.log2_ratio) < 1;
    }
  }
  const bool is_fold = is_any_of(key, {"foldchange", "fc"});
  if (any_negative) return is_fold && !any_small ? "ratio" : "log2";
  return is_fold || key == "ratio" || (count >= kMany && any_small) ? "ratio" : "log2";
}

/// Most genes hardly change, so the usual size of a ratio is small on any scale.
void refuse_counts(const Path& path, std::span<const DeletionProfile> profiles) {
  constexpr float kLargestUsualRatio = 10;
  ptrdiff_t balance = 0;
  for (const DeletionProfile& profile : profiles) {
    for (const Measurement& m : profile.measurements) {
      if (m.log2_ratio < 0) return;
      balance += m.log2_ratio > kLargestUsualRatio ? 1 : -1;
    }
  }
  if (balance > 0) {
    throw Error(path,
                "these look like counts or intensities; give ratios of deletion to control, as DESeq2 or "
                "limma finds them");
  }
}

void finish(const Path& path, DeletionProfile& profile, const std::string& scale, bool reversed) {
  const std::map<std::string, double> to_log2{
      {"log2", 1}, {"log10", std::log2(10)}, {"ln", std::numbers::log2e}, {"ratio", 1}};
  const double factor = to_log2.at(scale);
  for (auto& [gene, ratio, p_value, adjusted_p, error, response] : profile.measurements) {
    if (p_value < 0 || p_value > 1 || adjusted_p < 0 || adjusted_p > 1) {
      throw Error(path, "a P-value of " + in_quotes(profile.name) + " is not between 0 and 1");
    }
    // A fold change of -2 is a halving.
    if (scale == "ratio") ratio = std::log2(ratio < 0 ? -1 / ratio : std::max(ratio, 1e-6F));
    ratio *= reversed ? -factor : factor;
    error = scale == "ratio" ? kMissing : error * factor;
  }
  // Of a gene's several rows, the largest change stays.
  std::ranges::stable_sort(profile.measurements, {}, [](const Measurement& m) {
    return std::pair(m.gene, is_missing(m.log2_ratio) ? 1 : -std::abs(m.log2_ratio));
  });
  const auto repeats = std::ranges::unique(profile.measurements, {}, &Measurement::gene);
  profile.measurements.erase(repeats.begin(), repeats.end());
}

}  // namespace

std::vector<DeletionProfile> read_deletions(const Path& path, const DeletionOptions& options,
                                            NameResolver& names) {
  Table table(path);
  const Layout types = detect_layout(table, names, {.wanted = options.columns, .rows_are_named = true});
  const auto layout = find_columns(table, types, options.columns);
  if (layout && !options.p_values.empty()) {
    throw Error(path, "`p_values` goes with a matrix; this table takes them as a column");
  }
  std::vector<DeletionProfile> profiles =
      layout ? read_rows(table, types, *layout, options, names) : read_columns(path, options, names);
  if (!profiles.empty() || (layout && layout->deleted)) names.require_most_matched(path);
  if (profiles.empty()) {
    throw Error(
        path,
        R"(cannot tell which gene was deleted; say so with deleted = "GENE", or deleted = { column = "GENE" })");
  }
  const std::string title =
      layout && layout->ratio < table.header().size() ? table.header()[layout->ratio] : "";
  if (options.scale == "auto") refuse_counts(path, profiles);
  const std::string scale = options.scale == "auto" ? find_scale(title, profiles) : options.scale;
  std::vector<std::string> deleted(profiles.size());
  std::ranges::transform(profiles, deleted.begin(), [&](const DeletionProfile& p) {
    return names.has_index() ? display_name((*names.index())[p.deleted]) : p.name;
  });
  names.account().format =
      fmt::format("{} ({}), as {}", counted(profiles.size(), "deletion"), examples(deleted), scale);
  for (DeletionProfile& profile : profiles) finish(path, profile, scale, options.reversed.value_or(false));
  return profiles;
}

}  // namespace genelace
