#include "formats/expression/matrix_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/error.h"
#include "formats/expression/matrix_market.h"

namespace genelace {
namespace {

bool is_annotation_row(std::string_view first_cell) {
  return is_any_of(first_cell,
                   {"EWEIGHT", "AID", "EORDER", "Total", "Average", "Mean", "Median", "NumSigGenes:"});
}

class MatrixReader {
 public:
  MatrixReader(const Path& path, NameResolver& names, const MatrixOptions& options)
      : table_(path),
        names_(&names),
        options_(&options),
        layout_(detect_matrix(table_, names, options.columns)),
        filter_(table_, options.columns.where) {
    layout_.table.prepare(names, layout_.names);
    // Some programs cut empty cells off the end of every row; then short rows are common, and no fault.
    const size_t short_rows = std::ranges::count_if(
        layout_.table.rows, [&](const auto& row) { return row.size() < table_.width(); });
    least_cells_ = short_rows > 2 ? 1 : table_.width();
  }

  MatrixFile read() {
    for (size_t i = 0; i < layout_.metadata_rows; ++i) table_.next();
    FileAccount& account = names_->account();
    account.format = layout_.format;
    MatrixFile file{layout_.transposed ? read_sample_rows() : read_gene_rows()};
    filter_.require_values_seen(table_);
    if (!table_.gct_counts().empty() && table_.gct_counts()[0] != rows_) {
      account.notes.push_back(
          fmt::format("its second line promises {} rows, but it has {}", table_.gct_counts()[0], rows_));
    }
    for (const size_t column : layout_.other_numbers) file.other_numbers.push_back(title(column));
    if (!file.other_numbers.empty()) {
      account.notes.push_back(fmt::format("left out {} of numbers, not taken for samples: {}",
                                          counted(file.other_numbers.size(), "column"),
                                          examples(file.other_numbers, 8)));
    }
    if (logs_of_zero_ > 0) {
      account.notes.push_back(
          fmt::format("read -Inf as a missing value in {}", counted(logs_of_zero_, "cell")));
    }
    return file;
  }

 private:
  std::string title(size_t column) const {
    return layout_.table.has_header ? layout_.table[column].title : std::to_string(column);
  }

  bool next_row() {
    while (table_.next()) {
      ++rows_;
      if (layout_.transposed || !is_annotation_row(table_[0]) ||
          (table_[0] == "AID" && layout_.format != "PCL or CDT matrix")) {
        table_.require_cells(least_cells_, layout_.table.columns.size());
        if (filter_.passes(table_)) return true;
        ++names_->account().rows;
        names_->account().skip(kFilteredOut, table_.line_number());
      }
    }
    return false;
  }

  float value(size_t column) {
    constexpr double kLargestValue = 1e30;
    const std::string_view cell = table_[column];
    if (cell.size() == 4 && to_lower(cell[3]) == 'f' && equal_ignoring_case(cell, "-inf")) {
      ++logs_of_zero_;
      return kMissing;
    }
    // A column that was empty in the sample is what its first cell says.
    ColumnType& type = layout_.table.columns[column].type;
    if (type == ColumnType::kEmpty && !is_missing_mark(cell)) {
      type = ColumnType::kMeasurements;
      is_remark_[column] = is_letter(cell[0]) ? 1 : 0;
    }
    if (is_remark_[column] != 0) return kMissing;
    const double number = table_.number(column);
    if (std::abs(number) > kLargestValue) table_.fail(in_quotes(cell) + " is too large to be a measurement");
    return number;
  }

  void require_room(size_t cells) const {
    if (cells > kMaxCells) table_.fail("the matrix is past the limit of 2^30 cells");
  }

  std::optional<GeneId> gene_of_probe(std::string_view probe) {
    const auto found = options_->platform->find(to_lower(probe));
    if (found == options_->platform->end()) {
      return names_->resolve(all_digits(probe) ? "probe " + std::string(probe) : probe);
    }
    const std::vector<std::string_view> spellings(found->second.begin(), found->second.end());
    return spellings.empty() ? std::nullopt : names_->resolve_any(spellings);
  }

  std::optional<GeneId> gene_of_row() {
    const std::string_view id = table_[layout_.names[0]];
    if (options_->platform) return gene_of_probe(id);
    if (layout_.names.size() == 1) return names_->resolve(id);
    // The id may be a probe, with the gene's names in a description.
    std::vector<std::string_view> spellings;
    for (const size_t column : layout_.names) {
      const bool is_description = is_any_of(layout_.table[column].title, {"NAME", "Description"});
      std::ranges::copy(is_description ? split(table_[column], '|') : std::vector{table_[column]},
                        std::back_inserter(spellings));
    }
    return spellings.empty() ? std::nullopt : names_->resolve_labelled(spellings);
  }

  Matrix read_gene_rows() {
    const CellCounts& ids = layout_.table[layout_.names[0]].cells;
    if (layout_.names_probes && !options_->platform && (!names_->has_index() || ids.features == 0)) {
      throw Error(table_.path(), "the rows of a GEO series are probes; give its GPL table as `platform`");
    }
    if (options_->platform) names_->expect_numbers(true);
    Matrix matrix;
    for (const size_t column : layout_.values) matrix.columns.push_back(title(column));
    const std::optional<Pooling> pooling =
        options_->pools
            ? std::optional(pool_cells(matrix.columns, *options_->pools, table_.path(), names_->account()))
            : std::nullopt;
    if (pooling) matrix.columns = pooling->pools;
    while (next_row()) {
      const auto gene = names_->count_row(gene_of_row(), table_.line_number());
      if (!gene) continue;
      require_room(matrix.values.size());
      matrix.genes.push_back(*gene);
      matrix.values.resize(matrix.values.size() + matrix.width());
      const std::span row = matrix.row(matrix.height() - 1);
      for (size_t i = 0; i < layout_.values.size(); ++i) {
        const float number = value(layout_.values[i]);
        if (pooling) {
          pooling->add(i, number, row);
        } else {
          row[i] = number;
        }
      }
    }
    return matrix;
  }

  Matrix read_sample_rows() {
    names_->expect_numbers(2 * std::ranges::count_if(table_.header(), all_digits) >=
                           std::ssize(table_.header()));
    Matrix matrix;
    std::vector<size_t> columns;
    for (const size_t column : layout_.values) {
      const auto gene = names_->count_row(names_->resolve(title(column)), 0);
      if (!gene) continue;
      matrix.genes.push_back(*gene);
      columns.push_back(column);
    }
    std::vector<std::vector<float>> samples;
    std::map<size_t, size_t> sample_of_pool;
    while (next_row()) {
      const std::string label = layout_.names.empty() ? std::to_string(rows_) : std::string(table_[0]);
      const auto pool = options_->pools ? options_->pools->find(label) : rows_;
      if (!pool || (!options_->columns.samples.empty() && !is_chosen(label, options_->columns.samples))) {
        continue;
      }
      const auto [place, is_new] = sample_of_pool.try_emplace(*pool, samples.size());
      if (is_new) {
        require_room(samples.size() * columns.size());
        samples.emplace_back(columns.size());
        matrix.columns.push_back(options_->pools ? options_->pools->names[*pool] : label);
      }
      for (size_t i = 0; i < columns.size(); ++i) {
        const float number = value(columns[i]);
        if (!options_->pools || !is_missing(number)) samples[place->second][i] += number;
      }
    }
    if (samples.empty()) throw Error(table_.path(), "no row is a sample that the project asks for");
    matrix.values.resize(matrix.height() * matrix.width());
    for (size_t sample = 0; sample < samples.size(); ++sample) {
      for (size_t i = 0; i < columns.size(); ++i) matrix.row(i)[sample] = samples[sample][i];
    }
    return matrix;
  }

  Table table_;
  NameResolver* names_;
  const MatrixOptions* options_;
  MatrixLayout layout_;
  RowFilter filter_;
  std::vector<uint8_t> is_remark_ = std::vector<uint8_t>(layout_.table.columns.size());
  size_t least_cells_ = 0;
  size_t rows_ = 0;
  size_t logs_of_zero_ = 0;
};

void drop_empty_columns(Matrix& matrix) {
  std::vector<size_t> filled;
  for (size_t column = 0; column < matrix.width(); ++column) {
    size_t row = 0;
    while (row < matrix.height() && is_missing(matrix.row(row)[column])) ++row;
    if (row < matrix.height()) filled.push_back(column);
  }
  if (filled.size() < matrix.width()) matrix = select_columns(matrix, filled);
}

void split_off_p_values(MatrixFile& file) {
  const Matrix& matrix = file.values;
  const size_t half = matrix.width() / 2;
  const std::span titles(matrix.columns);
  if (!std::ranges::equal(titles.first(half), titles.subspan(half))) return;
  std::vector<size_t> columns(matrix.width());
  std::iota(columns.begin(), columns.end(), 0);
  Matrix values = select_columns(matrix, std::span(columns).first(half));
  Matrix p_values = select_columns(matrix, std::span(columns).subspan(half));
  const auto holds_fractions = [](const Matrix& part) {
    return std::ranges::none_of(part.values, [](float value) { return value < 0 || value > 1; });
  };
  // Fractions in both halves are replicates, as of methylation.
  if (!holds_fractions(p_values) || holds_fractions(values)) return;
  file.p_values = std::move(p_values);
  file.values = std::move(values);
}

void describe(const MatrixFile& file, NameResolver& names) {
  constexpr size_t kShown = 3;
  const Matrix& matrix = file.values;
  FileAccount& account = names.account();
  account.format +=
      fmt::format(" of {} columns{}", matrix.width(), file.p_values.width() > 0 ? " and their P-values" : "");
  for (size_t i = 0; i < matrix.height() && account.wants_first_rows(); ++i) {
    std::string& text = account.first_rows.emplace_back(names.label(matrix.genes[i]) + ':');
    for (size_t j = 0; j < std::min(kShown, matrix.width()); ++j) {
      text += fmt::format(" {}={}", matrix.columns[j], matrix.row(i)[j]);
    }
  }
}

}  // namespace

MatrixFile read_matrix_file(const Path& path, NameResolver& names, const MatrixOptions& options) {
  MatrixFile file = is_matrix_market(path) ? MatrixFile{read_matrix_market(path, names, options.pools)}
                                           : MatrixReader(path, names, options).read();
  names.require_most_matched(path);
  drop_empty_columns(file.values);
  if (file.values.values.empty()) {
    throw Error(path, file.other_numbers.empty() || file.values.height() == 0
                          ? "found no measurements: expected a gene and then numbers on each row"
                          : "found no samples, only statistics such as " + examples(file.other_numbers) +
                                "; if those are samples, name them with `samples`");
  }
  split_off_p_values(file);
  describe(file, names);
  return file;
}

Matrix read_matrix(const Path& path, NameResolver& names, const MatrixOptions& options) {
  Matrix matrix = read_matrix_file(path, names, options).values;
  if (const size_t merged = merge_repeated_genes(matrix, Repeats::kAveraged); merged > 0) {
    names.account().notes.push_back(
        fmt::format("averaged {} into others of their gene", counted(merged, "row")));
  }
  return matrix;
}

}  // namespace genelace
