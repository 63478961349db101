// The rows of a table of pairs that pass the filter and name two known genes.
#pragma once

#include "io/name_resolver.h"
#include "io/table.h"

namespace genelace {

/// Columns are given by name or by number; whatever is left empty is found from the table.
struct PairColumns {
  std::vector<std::string> genes;
  /// Keeps the rows where each of these columns has one of the listed values.
  RowFilter::Conditions where;
  /// Divides the table into one part for each value of this column.
  std::string split_by;
  /// Divides it, or each of those parts, by experimental system if it has such a column.
  bool split_by_system = false;
};

class PairRows {
 public:
  /// `other_columns` are those that the caller will ask for: a name among them means that there is a header.
  PairRows(const Path& path, const PairColumns& columns, std::vector<std::string> other_columns,
           NameResolver& names);

  bool next();
  const Table& table() const { return table_; }
  GeneId first() const { return first_gene_; }
  GeneId second() const { return second_gene_; }
  size_t last_gene_column() const { return std::max(first_, second_); }
  std::optional<size_t> system_column() const;
  /// The word between the genes of a SIF file, such as "pp"; empty in any other table.
  std::string_view relation() const { return is_sif_ ? table_[1] : std::string_view(); }
  std::string part() const;

 private:
  bool next_cells();
  void check_whole_table() const;

  Table table_;
  NameResolver* names_;
  size_t first_ = 0;
  size_t second_ = 1;
  size_t partner_ = SIZE_MAX;  ///< The column of the second gene, which moves along a row of a SIF file.
  size_t width_ = 0;
  bool is_sif_ = false;
  RowFilter filter_;
  std::optional<size_t> split_column_;
  std::optional<size_t> system_column_;
  GeneId first_gene_ = 0;
  GeneId second_gene_ = 0;
  bool any_rows_ = false;
  size_t rows_ = 0;
  size_t blank_rows_ = 0;
};

}  // namespace genelace
