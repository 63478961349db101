// Which columns of a matrix's table hold the genes, and which the samples.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/detect/layout.h"
#include "formats/text/row_filter.h"

namespace genelace {

/// What a project may say of a matrix. Whatever is left empty is found from the table.
struct MatrixColumns {
  std::vector<std::string> genes;
  /// Titles, patterns such as "LFQ*", numbers, and ranges such as "5-40" or "5-".
  std::vector<std::string> samples;
  std::optional<bool> transposed;
  RowFilter::Conditions where;
};

struct MatrixLayout {
  Layout table;
  std::string format = "matrix";
  /// Then the genes are across the top, `names` labels each row, and `values` are the genes' columns.
  bool transposed = false;
  std::vector<size_t> names;  ///< The first that names a known gene counts.
  std::vector<size_t> values;
  std::vector<size_t> other_numbers;  ///< Statistics, coordinates, and samples that were not chosen.
  size_t metadata_rows = 0;           ///< Below the header.
  bool names_probes = false;
};

/// Reads the header, if there is one.
MatrixLayout detect_matrix(Table& table, const NameResolver& names, const MatrixColumns& given = {});

/// Whether a sample's title is one of these, or matches a pattern among them, in any case.
bool is_chosen(const std::string& title, std::span<const std::string> choices);
/// The same as a project would give them, as in {"2-9", "12-"}.
std::vector<std::string> column_ranges(std::span<const size_t> columns, size_t width);

/// A matrix has numbers from its second or third column on; a long table has one such column at most.
bool has_matrix_of_numbers(const Table& table);

}  // namespace genelace
