// The strict reader of a result's own tables. It guesses nothing: a gene called "na" is a gene.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/gene_sets.h"
#include "system/mapped_file.h"

namespace genelace {

class SavedTable {
 public:
  enum class Header : uint8_t { kFirstRow, kNone };

  SavedTable(const Path& path, const GeneIndex& genes, Header header = Header::kFirstRow);

  std::optional<size_t> find_column(std::string_view title) const;

  bool next();
  size_t size() const { return cells_.size(); }
  /// Without any apostrophe that guarded it; empty beyond the row's end.
  std::string_view operator[](size_t column) const;
  GeneId gene(size_t column) const;
  /// NaN if the cell is empty.
  double number(size_t column) const;
  size_t whole(std::string_view cell, size_t end = SIZE_MAX) const;
  size_t choice(size_t column, std::span<const std::string_view> words) const;

  [[noreturn]] void damaged() const;

 private:
  Path path_;
  MappedFile file_;
  std::string_view rest_;
  size_t line_ = 0;
  StringPool names_;
  std::vector<std::string_view> header_;
  std::vector<std::string_view> cells_;
};

GeneIndex read_saved_genes(const Path& path);
/// In the file's order.
GeneSets read_saved_sets(const Path& path, const GeneIndex& genes);

}  // namespace genelace
