#include "formats/expression/matrix_market.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.h"
#include "formats/text/table.h"

namespace genelace {
namespace {

/// For each feature, its row of the matrix.
std::vector<std::optional<size_t>> read_features(const Path& path, NameResolver& names, Matrix& matrix) {
  std::vector<std::optional<size_t>> rows;
  CellSplitter splitter;
  for (LineReader lines(path); const auto line = lines.next();) {
    if (trim(*line).empty()) continue;
    splitter.split(*line, '\t');
    const std::span cells(splitter.cells());
    if (cells.size() > 2 && cells[2] != "Gene Expression") {
      ++names.account().rows;
      names.account().skip("of antibodies, guides or peaks", lines.line_number());
      rows.emplace_back();
      continue;
    }
    // Another organism's gene must not pass by its symbol.
    const bool is_foreign = names.has_index() && names.index()->is_foreign_id(cells[0]);
    const auto ids = cells.first(std::min<size_t>(is_foreign ? 1 : 2, cells.size()));
    const auto gene = names.count_row(names.resolve_any(ids), lines.line_number());
    rows.push_back(gene ? std::optional(matrix.height()) : std::nullopt);
    if (gene) matrix.genes.push_back(*gene);
  }
  return rows;
}

std::vector<std::string> read_barcodes(const Path& path) {
  std::vector<std::string> barcodes;
  for (LineReader lines(path); const auto line = lines.next();) {
    if (!trim(*line).empty()) barcodes.emplace_back(line->substr(0, line->find('\t')));
  }
  return barcodes;
}

/// The next line's three numbers; none at the end.
std::optional<std::array<double, 3>> next_triple(LineReader& lines, CellSplitter& splitter) {
  auto line = lines.next();
  while (line && (line->starts_with('%') || trim(*line).empty())) line = lines.next();
  if (!line) return std::nullopt;
  splitter.split(*line, ' ');
  std::array<double, 3> numbers{};
  for (size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] = splitter.cells().size() == numbers.size()
                     ? number_or_nan(splitter.cells()[i], DecimalMark::kPoint)
                     : NAN;
    if (std::isnan(numbers[i]) || numbers[i] < 0 || numbers[i] >= 1e15) {
      lines.fail("expected a row, a column and a count");
    }
  }
  return numbers;
}

/// The matrix, its features and its barcodes; an error if one is missing.
std::array<Path, 3> matrix_market_files(const Path& path) {
  const bool is_folder = std::filesystem::is_directory(path);
  std::string prefix = is_folder ? "" : bare_name(path);
  prefix.resize(std::min(prefix.size(), prefix.rfind("matrix")));
  const auto find = [&](Titles names) {
    for (const std::string_view name : names) {
      const std::vector<Path> found = expand_glob(is_folder ? path : path.parent_path(),
                                                  fmt::format("{}{}*", is_folder ? "*" : prefix, name));
      if (found.size() == 1) return found[0];
    }
    throw Error(path, fmt::format("expected one {}{} {}", prefix, *names.begin(),
                                  is_folder ? "in this folder" : "beside it"));
  };
  return {is_folder ? find({"matrix.mtx"}) : path, find({"features.tsv", "genes.tsv"}),
          find({"barcodes.tsv"})};
}

}  // namespace

bool is_matrix_market(const Path& path) {
  return file_ending(path) == ".mtx" || std::filesystem::is_directory(path);
}

std::vector<Path> files_read_for(const Path& path) {
  if (file_ending(path) != ".mtx") return files_within(path);
  const std::array files = matrix_market_files(path);
  return {files.begin(), files.end()};
}

Matrix read_matrix_market(const Path& path, NameResolver& names, const CellPools* pools) {
  const auto [counts, features, barcodes] = matrix_market_files(path);
  if (!pools) {
    throw Error(path,
                fmt::format("these are single cells, which are too sparse to correlate; {}", kPoolingAdvice));
  }
  names.account().format = "Matrix Market matrix";
  const Pooling pooling = pool_cells(read_barcodes(barcodes), *pools, path, names.account());
  Matrix matrix{.columns = pooling.pools};
  const std::vector<std::optional<size_t>> rows = read_features(features, names, matrix);
  if (matrix.height() * matrix.width() > kMaxCells) {
    throw Error(path, "the pooled matrix is past the limit of 2^30 cells");
  }
  matrix.values.resize(matrix.height() * matrix.width());

  LineReader lines(counts);
  CellSplitter splitter;
  const auto [height, width, promised] = next_triple(lines, splitter).value_or(std::array<double, 3>{});
  const bool is_turned = height != rows.size();  // Scanpy writes cells in rows.
  if ((is_turned ? width : height) != rows.size() || (is_turned ? height : width) != pooling.places.size()) {
    lines.fail(fmt::format("the matrix is {} by {}, but there are {} features and {} barcodes", height, width,
                           rows.size(), pooling.places.size()));
  }
  size_t entries = 0;
  while (const auto entry = next_triple(lines, splitter)) {
    const auto feature = static_cast<size_t>((*entry)[is_turned ? 1 : 0]) - 1;
    const auto cell = static_cast<size_t>((*entry)[is_turned ? 0 : 1]) - 1;
    if (feature >= rows.size() || cell >= pooling.places.size()) {
      lines.fail("this entry lies outside the matrix");
    }
    if (const auto row = rows[feature]) pooling.add(cell, (*entry)[2], matrix.row(*row));
    ++entries;
  }
  if (entries != promised) {
    throw Error(counts,
                fmt::format("it promises {} entries but has {}; is it cut short?", promised, entries));
  }
  return matrix;
}

}  // namespace genelace
