// Working out which columns of a matrix's table hold the genes and the measurements.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/name_resolver.h"
#include "io/table.h"

namespace genelace {

struct MatrixLayout {
  std::vector<std::string> titles;  ///< One for each cell of a row.
  size_t gene = 0;
  std::optional<size_t> description;  ///< It may name the gene, if the gene's column holds probes.
  std::vector<size_t> values;
  std::string format = "matrix";
  bool names_probes = false;
};

/// Reads the header, if there is one. Columns of text, ids and coordinates are no measurements, wherever they
/// are.
MatrixLayout read_matrix_layout(Table& table, const NameResolver& names);

/// A matrix has numbers from its second or third column on; a long table has one such column at most.
bool has_matrix_of_numbers(const Table& table);

}  // namespace genelace
