// The rows of a table of pairs that pass the filter and name two known genes.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/pairs/interaction_formats.h"
#include "formats/pairs/pair_columns.h"
#include "formats/text/row_filter.h"

namespace genelace {

inline constexpr size_t kMaxPairs = 100'000'000;

/// Columns are given by name or by number; whatever is left empty is found from the table.
struct PairColumns {
  std::vector<std::string> genes;

  RowFilter::Conditions where;
  /// Divides the table into one part for each value of this column.
  std::string split_by;
  /// Divides it, or each of those parts, by experimental system if it has such a column.
  bool split_by_system = false;
  /// The organism's taxon ids, for a database's file. By default they are found from the names.
  std::vector<std::string> taxa;
  /// Whether the first name may be a complex's, which then gives a pair for each subunit.
  bool first_may_be_complex = false;
};

class PairRows {
 public:
  /// `other_columns` are those that the caller will ask for: a name among them means that there is a header.
  PairRows(const Path& path, const PairColumns& columns, std::vector<std::string> other_columns,
           NameResolver& names);

  bool next();
  /// The same, but passing over any gene with itself.
  bool next_distinct();
  const Table& table() const { return table_; }
  const Layout& layout() const { return layout_; }
  /// The `given` column, none for "none", or else the only one that could be a score.
  std::optional<size_t> score_column(const std::string& given) const {
    return find_score_column(table_, layout_, last_gene_column(), given);
  }
  /// If the file is a database's, and no columns were given.
  const std::optional<InteractionFormat>& format() const { return format_; }
  /// Whether that is BioGRID's or MITAB, whose rows are observations and not scores.
  bool is_database() const { return format_ && format_->taxa; }
  GeneId first() const { return genes_[0]; }
  GeneId second() const { return genes_[1]; }
  size_t last_gene_column() const { return std::max(columns_[0], columns_[1]); }
  std::optional<size_t> system_column() const;
  bool has_relations() const { return is_sif_; }
  /// The word between the genes of a SIF file, such as "pp"; empty in any other table.
  std::string_view relation() const { return is_sif_ ? table_[1] : std::string_view(); }
  std::string part() const;

 private:
  void find_columns(const PairColumns& columns, std::vector<std::string> other_columns);
  bool next_partner();
  bool next_row();
  std::string_view fault();
  void read_genes();
  std::optional<GeneId> resolve(size_t side);
  void check_whole_table() const;

  Table table_;
  Layout layout_;
  NameResolver* names_;
  std::optional<InteractionFormat> format_;
  std::set<std::string, std::less<>> taxa_;
  std::string other_taxon_;                    ///< The first that was met.
  StringMap<std::optional<GeneId>> resolved_;  ///< By a format's identity of the gene.
  std::array<size_t, 2> columns_{0, 1};
  size_t partner_ = SIZE_MAX;  ///< The column of the second gene, which moves along a row of a SIF file.

  bool is_sif_ = false;
  bool lists_partners_ = false;
  RowFilter filter_;
  std::optional<size_t> split_column_;
  std::optional<size_t> system_column_;
  std::array<GeneId, 2> genes_{};
  std::vector<std::array<GeneId, 2>> pending_;  ///< The pairs that this row has yet to give.
  bool first_may_be_complex_;
  StringMap<GeneList> complexes_;  ///< Each new member is paired with the earlier ones.
  size_t pairs_ = 0;
  size_t rows_ = 0;
  size_t blank_rows_ = 0;
};

}  // namespace genelace
