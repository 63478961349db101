// What a table's columns hold. Every reader of free-form tables starts here: a file's own declarations come
// first, then its cells, and titles only break ties.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "formats/genes/name_resolver.h"
#include "formats/text/table.h"

namespace genelace {

enum class ColumnType : uint8_t {
  kEmpty,
  kGenes,  ///< By the names file; without one, by the title or the form of the ids. They may be numbers.
  kNames,  ///< Other words that could be identifiers.
  kTerms,  ///< GO ids, alone or within text.
  kText,
  kRowNumbers,
  kAnnotation,  ///< Of the gene: its place, its length and the like.
  kPValues,
  kStatistics,
  kMeasurements,
};

/// Counts of a column's sampled cells.
struct CellCounts {
  size_t filled = 0;
  size_t distinct = 0;  ///< Of those that are not numbers.
  size_t numbers = 0;
  size_t whole = 0;
  size_t unsigned_whole = 0;
  size_t within_one = 0;  ///< From 0 to 1.
  size_t above_two = 0;
  size_t words = 0;
  size_t phrases = 0;  ///< With a space.
  size_t terms = 0;
  size_t accessions = 0;
  size_t features = 0;  ///< Names that the index has.
  size_t foreign = 0;   ///< Ensembl ids of another species.

  bool mostly(size_t count) const { return 2 * count > filled; }
};

struct Column {
  std::string title;  ///< Empty if there is no header.
  ColumnType type = ColumnType::kEmpty;
  CellCounts cells;

  bool is_numeric() const { return cells.mostly(cells.numbers); }
  bool holds_names() const { return type == ColumnType::kGenes || type == ColumnType::kNames; }
};

struct Layout {
  bool has_header = false;
  std::vector<Column> columns;
  /// The sampled rows below the header. They belong to the table.
  std::span<const Table::Row> rows;

  /// An empty one beyond the last.
  const Column& operator[](size_t column) const;
  std::vector<size_t> of_type(ColumnType type) const;
  /// How a project file names a column: by its title if that is its own, or else by its number.
  std::string reference_to(size_t column) const;
  /// A column's number, or a range, with zeros in front if it would otherwise be read as a title.
  std::string unlike_titles(std::string numbers) const;
  /// Tells `names` whether these columns name genes by numbers.
  void prepare(NameResolver& names, std::span<const size_t> gene_columns) const;
  /// An error if a column holds Ensembl ids of another organism, however well its symbols match.
  void require_own_organism(const Path& path) const;
};

struct LayoutHints {
  /// Columns that the user refers to: a name among them means that there is a header.
  std::vector<std::string> wanted;
  /// Then a header that is one cell short lacks its first cell, as R writes it.
  bool rows_are_named = false;
  /// Then titles may be numbers, such as time points.
  bool is_matrix = false;
};

/// As "Ligand" above symbols in capitals, or "partner" above ids that all have digits.
bool is_unlike_those_below(const Table& table, size_t column);

/// Reads the table's header, if it has one.
Layout detect_layout(Table& table, const NameResolver& names, const LayoutHints& hints = {});

/// The types of a table's columns from row `first` of its sample on; nothing is read.
std::vector<Column> type_columns(const Table& table, size_t first, const NameResolver& names);

}  // namespace genelace
