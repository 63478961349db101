// Turns the gene names of one file into genes, and keeps account of those that fail.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/genes.h"
#include "system/files.h"

namespace genelace {

inline constexpr std::string_view kNoSuchGene = "naming no gene of the project";
inline constexpr std::string_view kPastCapacity = "that are the weakest of over 50 million";

/// How a reader understood a file, and which rows it passed over.
struct FileAccount {
  struct Skipped {
    size_t rows = 0;
    size_t first_line = 0;  ///< 0 if unknown.
  };

  std::string format;
  size_t rows = 0;
  std::map<std::string, Skipped, std::less<>> skipped;  ///< By words that follow "rows".

  void skip(std::string_view cause, size_t line, size_t count = 1);
  size_t rows_used() const;
  std::vector<std::string> sentences() const;
};

/// Distinct names, by what became of them.
struct NameTally {
  size_t matched = 0;
  size_t outside = 0;  ///< Known features that are not in the gene universe.
  std::vector<std::string> unknown;
  std::vector<std::string> ambiguous;
  std::vector<std::string> dates;  ///< Names that a spreadsheet turned into dates.
  FileAccount file;

  /// One sentence for each kind of failure that occurred, with up to `shown` examples.
  std::vector<std::string> complaints(size_t shown = 5) const;
};

class NameResolver {
 public:
  /// Accepts every name as a gene, numbering them as they come.
  NameResolver() = default;
  explicit NameResolver(const GeneIndex& index) : index_(&index) {}

  std::optional<GeneId> resolve(std::string_view name);
  /// Resolves the first of one gene's several names that the index knows, or else the first.
  std::optional<GeneId> resolve_any(std::span<const std::string_view> names);
  /// Enters a row in the account, as skipped if it has no gene, and returns that gene.
  std::optional<GeneId> count_row(std::optional<GeneId> gene, size_t line);

  /// Whether the index has the name, without counting it.
  bool knows(std::string_view name) const { return has_index() && index_->find(name).found(); }
  bool same_gene(std::string_view x, std::string_view y) const {
    return knows(x) && knows(y) && index_->find(x).gene == index_->find(y).gene;
  }
  bool has_index() const { return index_ != nullptr; }

  const GeneIndex* index() const { return index_; }
  FileAccount& account() { return tally_.file; }
  const NameTally& tally() const { return tally_; }
  /// Without an index: the names met so far, by gene.
  const std::vector<std::string>& collected() const { return collected_; }
  /// An error if most names matched nothing, which means another organism or another kind of identifier.
  void require_most_matched(const Path& path) const;

 private:
  std::optional<GeneId> resolve_new(std::string_view name);
  GeneId collect(std::string_view name);

  const GeneIndex* index_ = nullptr;
  StringPool seen_;
  std::vector<std::optional<GeneId>> outcomes_;  ///< For each name seen.
  StringPool folded_;
  std::vector<std::string> collected_;
  NameTally tally_;
};

}  // namespace genelace
