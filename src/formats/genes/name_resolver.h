// Turns the gene names of one file into genes, and keeps account of those that fail.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/genes.h"
#include "formats/text/file_account.h"
#include "system/files.h"

namespace genelace {

/// A missing value where a name should be. Case counts, since fly has the genes na and nan.
bool is_missing_name(std::string_view name);

/// The name as a saved table will give it back: trimmed, and with a space for each control character.
std::string clean_name(std::string_view cell);

class NameResolver {
 public:
  /// Accepts every name as a gene, numbering them as they come.
  NameResolver() = default;
  explicit NameResolver(const GeneIndex& index) : index_(&index) {}

  /// A number is an Entrez id only in a column of them. Until told otherwise, it is taken for one.
  void expect_numbers(bool expected) { expects_numbers_ = expected; }

  std::optional<GeneId> resolve(std::string_view name);
  /// For a name in a label, as in "swi4-del", whose case says nothing.
  std::optional<GeneId> resolve_in_any_case(std::string_view name);
  /// Resolves the first of one gene's several names that the index knows, or else the first.
  std::optional<GeneId> resolve_any(std::span<const std::string_view> names);
  /// The same for a row of a matrix. Without an index, a symbol after an id is kept as that gene's.
  std::optional<GeneId> resolve_labelled(std::span<const std::string_view> names);
  /// Enters a row in the account, and returns its gene. With none, the row is skipped for the reason that the
  /// last name failed.
  std::optional<GeneId> count_row(std::optional<GeneId> gene, size_t line);

  /// Why a row is skipped whose name has just failed.
  std::string_view take_failure() {
    return std::exchange(last_failure_was_outside_, false) ? kNoncoding : kNoSuchGene;
  }

  /// What the index has for the name, without counting it.
  NameMatch find(std::string_view name) const;
  bool knows(std::string_view name) const { return find(name).found(); }
  bool same_gene(std::string_view x, std::string_view y) const {
    return knows(x) && knows(y) && find(x).gene == find(y).gene;
  }
  /// Whether the name is an id of one of the organism's features. A symbol is not, since organisms share
  /// those.
  bool is_own_id(std::string_view name) const;
  bool is_own_taxon(std::string_view taxon) const {
    return has_index() && std::ranges::find(index_->taxa(), taxon) != index_->taxa().end();
  }
  /// An error if the genes are known to be of another taxon.
  void require_own_taxon(const Path& path, std::string_view taxon) const;
  bool has_index() const { return index_ != nullptr; }
  const GeneIndex* index() const { return index_; }
  /// What to call a gene that this has resolved.
  const std::string& label(GeneId gene) const {
    return index_ ? display_name((*index_)[gene]) : collected_[gene];
  }

  FileAccount& account() { return tally_.file; }
  const NameTally& tally() const { return tally_; }
  /// Without an index: the names met so far, by gene.
  const std::vector<std::string>& collected() const { return collected_; }
  const std::vector<std::string>& collected_symbols() const { return symbols_; }

  /// An error if the names are those of another organism, or of a kind that the index lacks.
  void require_most_matched(const Path& path) const;

 private:
  NameMatch resolve_new(std::string_view name);
  GeneId collect(std::string_view name);
  void count_change_of_case(std::string_view name, const Gene& gene);

  const GeneIndex* index_ = nullptr;
  bool expects_numbers_ = true;
  StringPool seen_;
  std::vector<NameMatch> outcomes_;  ///< For each name seen.
  bool last_failure_was_outside_ = false;
  size_t in_other_case_ = 0;
  std::string other_case_example_;
  StringMap<GeneId> gene_of_key_;
  StringMap<GeneId> only_in_labels_;  ///< By name in lower case.
  std::vector<std::string> collected_;
  std::vector<std::string> symbols_;
  NameTally tally_;
};

}  // namespace genelace
